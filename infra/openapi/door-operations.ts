import * as z from 'zod';
import * as door from '#shared/contracts/door.ts';
import type { Operation } from './operation.ts';

const AT = '/operator/events/{slug}/door';
const seating = {
  answer: door.scansAnswer,
  failures: ['invalid', 'not_found', 'forbidden', 'full', 'closed', 'cancelled'],
} satisfies Partial<Operation>;

const operations: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /operator/door',
    id: 'listDoors',
    summary: 'The events whose door the caller may work',
    answer: door.doorEventsAnswer,
  },
  {
    route: `GET ${AT}`,
    id: 'getDoorList',
    summary: 'The list that a phone keeps, or what has changed in it',
    query: door.doorListQuery,
    answer: door.doorListAnswer,
    failures: ['invalid', 'not_found', 'closed'],
  },
  {
    route: `POST ${AT}/scans`,
    id: 'sendScans',
    summary: 'Check guests in, or undo that',
    body: door.scansRequest,
    answer: door.scansAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: `POST ${AT}/admit`,
    id: 'admitAtDoor',
    summary: 'Seat someone who is not confirmed, and check them in',
    body: door.admitRequest,
    ...seating,
  },
  {
    route: `POST ${AT}/walk-ins`,
    id: 'addWalkIn',
    summary: 'Seat someone who never registered, and check them in',
    body: door.walkInRequest,
    ...seating,
  },
  {
    route: `GET ${AT}/conflicts`,
    id: 'listDoorConflicts',
    summary: 'Guests let in twice, or without a seat',
    answer: door.conflictsAnswer,
    failures: ['not_found'],
  },
  {
    route: `GET ${AT}/volunteers`,
    id: 'listVolunteers',
    summary: 'The event’s volunteers',
    answer: door.volunteersAnswer,
    failures: ['not_found'],
  },
  {
    route: `POST ${AT}/volunteers`,
    id: 'addVolunteer',
    summary: 'Give someone this door, and mail them its link',
    body: door.volunteerRequest,
    answer: door.volunteerAnswer,
    failures: ['invalid', 'not_found', 'closed', 'conflict'],
  },
  {
    route: `DELETE ${AT}/volunteers/{id}`,
    id: 'removeVolunteer',
    summary: 'End a volunteer’s link and sessions for this event',
    answer: z.object({ status: z.literal(true) }),
    failures: ['invalid', 'not_found'],
  },
];

export const DOOR_OPERATIONS: Operation[] = operations.map((operation) => ({ ...operation, tag: 'Operator: door' }));
