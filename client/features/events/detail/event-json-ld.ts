import {
  absoluteUrl,
  organization,
  pageUrl,
  shareImageUrl,
  type JsonLd,
  type Reader,
} from '#client/renderer/structured-data.ts';
import { isFullyBooked } from '#shared/rules/availability.ts';
import { eventPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';

const term = (name: string): string => `https://schema.org/${name}`;

// The venue is one typed line, which cannot be parted into street, town and country without guessing.
const postalAddress = (venue: EventSummary['event_location']): JsonLd => ({
  '@type': 'PostalAddress',
  name: venue,
  streetAddress: venue,
});

export function eventJsonLd(reader: Reader, event: EventSummary, description: string, venueWithheld: string): JsonLd {
  const { site } = reader;
  const url = pageUrl(reader, eventPath(event.slug));
  const online = event.event_type === 'online';
  // The link for joining is for confirmed attendees only, so an online event points at its own page.
  const virtual = { '@type': 'VirtualLocation', url };
  const venue = event.event_location;
  const place = event.approval
    ? { '@type': 'Place', name: venueWithheld }
    : { '@type': 'Place', name: venue, address: postalAddress(venue), hasMap: event.map_url };
  return {
    '@type': 'Event',
    name: event.title,
    description,
    url,
    image: shareImageUrl(site, event.image),
    startDate: event.event_date,
    endDate: event.end_date ?? undefined,
    eventStatus: term(event.cancelled ? 'EventCancelled' : 'EventScheduled'),
    eventAttendanceMode: term(`${online ? 'Online' : event.hybrid ? 'Mixed' : 'Offline'}EventAttendanceMode`),
    location: online ? virtual : event.hybrid ? [place, virtual] : place,
    performer: event.speakers?.map(({ name, role, photo }) => ({
      '@type': 'Person',
      name,
      jobTitle: role ?? undefined,
      image: photo ? absoluteUrl(site, photo) : undefined,
    })),
    sponsor: event.partners?.map((partner) => ({
      '@type': 'Organization',
      name: partner.name,
      url: partner.url ?? undefined,
    })),
    organizer: organization(site),
    isAccessibleForFree: true,
    maximumAttendeeCapacity: event.max_participants ?? undefined,
    offers: {
      '@type': 'Offer',
      url,
      price: 0,
      priceCurrency: 'IDR',
      availability: term(isFullyBooked(event) ? 'SoldOut' : 'InStock'),
      validFrom: event.registration_opens,
      validThrough: event.registration_deadline,
    },
  };
}
