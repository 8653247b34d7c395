import * as admission from '#shared/contracts/admission.ts';
import * as guests from '#shared/contracts/guests.ts';
import { GUESTS_PER_PAGE, IMPORT_LIMITS } from '#shared/rules/guest-limits.ts';
import type { Operation } from './operation.ts';

type Untagged = Omit<Operation, 'tag'>;

const SPREADSHEETS = ['text/csv', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'];

function change(action: string, id: string, summary: string, body?: Operation['body']): Untagged {
  const seatFailures = action === 'confirm' ? (['full'] as const) : [];
  const addressFailures = action === 'address' || action === 'transfer' ? (['duplicate'] as const) : [];
  return {
    route: `POST /operator/guests/{id}/${action}`,
    id,
    summary,
    body,
    answer: guests.guestChangeAnswer,
    failures: ['invalid', 'not_found', 'conflict', 'cancelled', ...seatFailures, ...addressFailures],
  };
}

function download(what: string, id: string, summary: string, query: Operation['query']): Untagged {
  return {
    route: `GET /operator/exports/${what}`,
    id,
    summary,
    query,
    answer: { bytes: [...SPREADSHEETS, 'application/json'] },
    failures: ['invalid', 'not_found', 'too_large'],
  };
}

const operations: Untagged[] = [
  {
    route: 'POST /operator/events/{slug}/guests/search',
    id: 'searchGuests',
    summary: `List or search an event’s guests, ${GUESTS_PER_PAGE} to a page`,
    body: guests.guestSearchRequest,
    answer: guests.guestListAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'POST /operator/events/{slug}/guests',
    id: 'addGuest',
    summary: 'Add a guest as confirmed, or confirm the registration that the address has',
    body: guests.addGuestRequest,
    answer: guests.guestChangeAnswer,
    failures: ['invalid', 'not_found', 'full', 'cancelled'],
  },
  {
    route: 'POST /operator/events/{slug}/guests/import',
    id: 'importGuests',
    summary: `Add the guests in a CSV or XLSX file of up to ${IMPORT_LIMITS.megabytes} MB and ${IMPORT_LIMITS.rows} rows`,
    query: guests.importQuery,
    body: { bytes: SPREADSHEETS },
    answer: guests.importAnswer,
    failures: ['invalid', 'not_found', 'full', 'cancelled', 'too_large'],
  },
  {
    route: 'POST /operator/events/{slug}/review',
    id: 'reviewGuests',
    summary: 'Approve or decline people who are in review, and mail each',
    body: admission.reviewRequest,
    answer: admission.reviewAnswer,
    failures: ['invalid', 'not_found', 'closed', 'full', 'cancelled'],
  },
  {
    route: 'POST /operator/events/{slug}/invitations',
    id: 'inviteGuests',
    summary: 'Mail personal invitations, which skip approval and the opening time',
    body: admission.invitationsRequest,
    answer: admission.invitationsAnswer,
    failures: ['invalid', 'not_found', 'closed', 'conflict', 'cancelled'],
  },
  {
    route: 'GET /operator/guests/{id}',
    id: 'getGuest',
    summary: 'One registration, with its changes and mails',
    answer: guests.guestAnswer,
    failures: ['not_found'],
  },
  change('details', 'correctGuest', 'Correct a name, company, job title or phone', guests.guestCorrection),
  change('address', 'correctGuestAddress', 'Replace a registration by one at the right address', guests.addressRequest),
  change('transfer', 'transferSeat', 'Pass a seat to a colleague', guests.transferRequest),
  change('confirm', 'confirmGuest', 'Confirm a hold, or seat someone who has no seat', guests.seatingRequest),
  change('remove', 'removeGuest', 'End one registration', guests.removalRequest),
  change('resend', 'resendToGuest', 'Send a guest the mail of their status again'),
  download('registrations', 'downloadRegistrations', 'Registrations as one file', guests.registrationsDownloadQuery),
  download('demo-requests', 'downloadDemoRequests', 'Demo requests as one file', guests.downloadQuery),
  download('partners', 'downloadPartners', 'Partner applications as one file', guests.downloadQuery),
];

export const GUEST_OPERATIONS: Operation[] = operations.map((operation) => ({ ...operation, tag: 'Operator: guests' }));
