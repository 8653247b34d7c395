import { Router } from 'express';
import { sendJson } from '#server/platform/http/failure.ts';
import type { Core } from '../core.ts';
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
  async function eventAt(slug: string): Promise<EventWithSeats> {
    const event = await findPublishedEvent(db, slug);
    if (!event) throw eventNotFound();
    return event;
  }

  return Router()
    .get('/api/events/active', async (_request, response) => {
      sendJson(response, 200, { status: true, data: (await listUpcomingEvents(db, 'open')).map(toPublicEvent) });
    })
    .get('/api/events/upcoming-closed', async (_request, response) => {
      sendJson(response, 200, { status: true, data: (await listUpcomingEvents(db, 'closed')).map(toPublicEvent) });
    })
    .get('/api/past-events', async (_request, response) => {
      sendJson(response, 200, { status: true, data: (await listPastEvents(db)).map(toPublicEvent) });
    })
    .get('/api/events/:slug/opening.ics', async (request, response) => {
      const event = await eventAt(request.params.slug);
      if (!event.registration_opens) throw eventNotFound();
      response.attachment(`${event.slug}-opening.ics`).send(openingReminder(event, event.registration_opens, site));
    })
    .get('/api/events/:slug', async (request, response) => {
      sendJson(response, 200, { status: true, data: toPublicEvent(await eventAt(request.params.slug)) });
    })
    .get('/api/events/:slug/calendar.ics', async (request, response) => {
      const event = await eventAt(request.params.slug);
      response.attachment(`${event.slug}.ics`).send(publicCalendar(event, site).content);
    });
}
