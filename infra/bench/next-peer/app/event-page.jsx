import Link from 'next/link';
import { RegisterForm } from './register-form';

// Next's data cache answers these, so the site behind SITE_URL is asked once in five seconds.
async function load(path) {
  const response = await fetch(`${process.env.SITE_URL}/api/events/${path}`, { next: { revalidate: 5 } });
  return (await response.json()).data;
}

export async function EventPage({ slug }) {
  const [event, active] = await Promise.all([load(slug), load('active')]);
  return (
    <article>
      <title>{event.title}</title>
      <h1>{event.title}</h1>
      <p>
        {event.event_type} · {event.event_date} · {event.event_location} · {event.available_slots} slots available
      </p>
      <div dangerouslySetInnerHTML={{ __html: event.description }} />
      <RegisterForm />
      <h2>Other Upcoming Events</h2>
      {active
        .filter((other) => other.slug !== slug)
        .slice(0, 3)
        .map((other) => (
          <Link prefetch={false} key={other.id} href={`/events/${other.slug}`}>
            <h3>{other.title}</h3>
            <p>{other.event_date}</p>
          </Link>
        ))}
    </article>
  );
}
