import { Router, type Request, type RequestHandler } from 'express';
import { sendJson } from '#server/platform/http/failure.ts';
import type { Core } from '../core.ts';
import { askedLanguage, eventIn } from '../translations/words.ts';
import { openingReminder, publicCalendar } from './calendar.ts';
import {
  eventNotFound,
  findPublishedEvent,
  listPastEvents,
  listUpcomingEvents,
  toPublicEvent,
  type EventWithSeats,
} from './queries.ts';

export function eventRoutes({ db, site }: Core): Router {
  async function eventAt(request: Request<{ slug: string }>): Promise<EventWithSeats> {
    const event = await findPublishedEvent(db, request.params.slug);
    if (!event) throw eventNotFound();
    return eventIn(event, askedLanguage(request));
  }

  const listing =
    (list: () => Promise<EventWithSeats[]>): RequestHandler =>
    async (request, response) => {
      const data = (await list()).map((event) => toPublicEvent(eventIn(event, askedLanguage(request))));
      sendJson(response, 200, { status: true, data });
    };

  return Router()
    .get(
      '/api/events/active',
      listing(() => listUpcomingEvents(db, 'open')),
    )
    .get(
      '/api/events/upcoming-closed',
      listing(() => listUpcomingEvents(db, 'closed')),
    )
    .get(
      '/api/past-events',
      listing(() => listPastEvents(db)),
    )
    .get('/api/events/:slug/opening.ics', async (request, response) => {
      const event = await eventAt(request);
      if (!event.registration_opens) throw eventNotFound();
      response
        .attachment(`${event.slug}-opening.ics`)
        .send(openingReminder({ event, site, language: askedLanguage(request) }, event.registration_opens));
    })
    .get('/api/events/:slug', async (request, response) => {
      sendJson(response, 200, { status: true, data: toPublicEvent(await eventAt(request)) });
    })
    .get('/api/events/:slug/calendar.ics', async (request, response) => {
      const event = await eventAt(request);
      response
        .attachment(`${event.slug}.ics`)
        .send(publicCalendar({ event, site, language: askedLanguage(request) }).content);
    });
}
