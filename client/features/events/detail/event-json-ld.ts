import { absoluteUrl, organization, shareImageUrl, type JsonLd } from '#client/renderer/structured-data.ts';
import { isFullyBooked } from '#shared/rules/availability.ts';
import type { Site } from '#shared/site.ts';
import { eventPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';

const term = (name: string): string => `https://schema.org/${name}`;

// The venue is one typed line, which cannot be parted into street, town and country without guessing.
const postalAddress = (venue: EventSummary['event_location']): JsonLd => ({
  '@type': 'PostalAddress',
  name: venue,
  streetAddress: venue,
});

export function eventJsonLd(site: Site, event: EventSummary, description: string): JsonLd {
  const url = absoluteUrl(site, eventPath(event.slug));
  const online = event.event_type === 'online';
  return {
    '@type': 'Event',
    name: event.title,
    description,
    url,
    image: shareImageUrl(site, event.image),
    startDate: event.event_date,
    endDate: event.end_date ?? undefined,
    eventStatus: term(event.cancelled ? 'EventCancelled' : 'EventScheduled'),
    eventAttendanceMode: term(online ? 'OnlineEventAttendanceMode' : 'OfflineEventAttendanceMode'),
    // The link for joining is for confirmed attendees only, so an online event points at its own page.
    location: online
      ? { '@type': 'VirtualLocation', url }
      : { '@type': 'Place', name: event.event_location, address: postalAddress(event.event_location) },
    organizer: organization(site),
    isAccessibleForFree: true,
    maximumAttendeeCapacity: event.max_participants ?? undefined,
    offers: {
      '@type': 'Offer',
      url,
      price: 0,
      priceCurrency: 'IDR',
      availability: term(isFullyBooked(event) ? 'SoldOut' : 'InStock'),
      validThrough: event.registration_deadline,
    },
  };
}
