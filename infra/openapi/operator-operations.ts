import { acceptedAnswer } from '#shared/contracts/answers.ts';
import { uploadAttachmentAnswer } from '#shared/contracts/attachments.ts';
import * as content from '#shared/contracts/operator-content.ts';
import * as records from '#shared/contracts/operator-records.ts';
import * as source from '#shared/contracts/source.ts';
import { editingOperations } from './editing-operations.ts';
import type { Operation } from './operation.ts';

function sourceOperations(kind: source.PageKind, noun: string): Omit<Operation, 'tag'>[] {
  return [
    {
      route: `GET /operator/${kind}/{slug}/source`,
      id: `get${noun}Source`,
      summary: 'Its fields and its text as written: now, at an earlier version, or in its draft',
      query: source.sourceQuery,
      answer: source.sourceAnswer,
      failures: ['invalid', 'not_found'],
    },
    {
      route: `GET /operator/${kind}/{slug}/revisions`,
      id: `list${noun}Revisions`,
      summary: 'The versions of it that are kept',
      query: source.translationQuery,
      answer: source.revisionsAnswer,
      failures: ['not_found'],
    },
    {
      route: `DELETE /operator/${kind}/{slug}/draft`,
      id: `discard${noun}Draft`,
      summary: 'Delete its draft',
      query: source.translationQuery,
      answer: acceptedAnswer,
      failures: ['not_found'],
    },
  ];
}

const publishing: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /operator/site',
    id: 'getSite',
    summary: 'The site’s address and time zone',
    answer: content.operatorSiteAnswer,
  },
  {
    route: 'POST /operator/media',
    id: 'uploadImage',
    summary: 'Store an image of up to 15 MB, to be named as `image_id`',
    body: { bytes: ['application/octet-stream'] },
    answer: content.uploadImageAnswer,
    failures: ['invalid', 'too_large'],
  },
  {
    route: 'POST /operator/attachments',
    id: 'uploadAttachment',
    summary: 'Store a PDF of up to 25 MB, to be linked as `/media/{id}/{name}.pdf`',
    description: 'One that nothing uses an hour after its latest upload may be deleted.',
    body: { bytes: ['application/pdf'] },
    answer: uploadAttachmentAnswer,
    failures: ['invalid', 'too_large'],
  },
  {
    route: 'GET /operator/files/{id}',
    id: 'downloadFile',
    summary: 'An image as it is stored, or an attachment, public or not',
    answer: { bytes: ['image/webp', 'image/svg+xml', 'application/pdf'] },
    failures: ['not_found'],
  },
  {
    route: 'GET /operator/events',
    id: 'listAllEvents',
    summary: 'Every event, with its seats',
    query: content.listQuery,
    answer: content.operatorEventListAnswer,
  },
  {
    route: 'POST /operator/events',
    id: 'publishEvents',
    summary: 'Create or update events: all of them, or none',
    body: content.publishEventsRequest,
    answer: content.publishEventsAnswer,
    failures: ['invalid', 'conflict', 'too_large'],
  },
  {
    route: 'POST /operator/events/{slug}/cancel',
    id: 'cancelEvent',
    summary: 'Call an event off, and mail everyone registered or waiting',
    body: content.cancelEventRequest,
    answer: content.cancelEventAnswer,
    failures: ['invalid', 'not_found', 'closed'],
  },
  {
    route: 'DELETE /operator/events/{slug}',
    id: 'unpublishEvent',
    summary: 'Take an event off the site; its registrations stay',
    query: source.translationQuery,
    answer: content.unpublishEventAnswer,
    failures: ['not_found'],
  },
  {
    route: 'GET /operator/news',
    id: 'listAllArticles',
    summary: 'Every article, scheduled and unpublished ones too',
    query: content.listQuery,
    answer: content.operatorArticleListAnswer,
  },
  {
    route: 'POST /operator/news',
    id: 'publishArticles',
    summary: 'Create or update articles: all of them, or none',
    body: content.publishArticlesRequest,
    answer: content.publishArticlesAnswer,
    failures: ['invalid', 'conflict', 'too_large'],
  },
  {
    route: 'DELETE /operator/news/{slug}',
    id: 'unpublishArticle',
    summary: 'Take an article off the site',
    query: source.translationQuery,
    answer: acceptedAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/texts/read',
    id: 'readText',
    summary: 'Render a text without storing it, and list the pictures and PDFs that it needs',
    body: source.readTextRequest,
    answer: source.readTextAnswer,
    failures: ['invalid', 'too_large'],
  },
  {
    route: 'POST /operator/files/known',
    id: 'findKnownFiles',
    summary: 'Which pictures and PDFs need no upload',
    body: source.knownFilesRequest,
    answer: source.knownFilesAnswer,
    failures: ['invalid'],
  },
  ...sourceOperations('events', 'Event'),
  ...sourceOperations('news', 'Article'),
  {
    route: 'DELETE /operator/samples',
    id: 'removeSamples',
    summary: 'Remove the sample content',
    answer: content.removeSamplesAnswer,
  },
];

const data: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /operator/registrations',
    id: 'listRegistrations',
    summary: `Registrations by event and order of arrival, ${records.EXPORT_PAGE_SIZE} to a page`,
    query: records.registrationsQuery,
    answer: records.registrationsAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'POST /operator/events/{slug}/release',
    id: 'releaseGuests',
    summary: 'Count or end an event’s unconfirmed holds and places in line',
    body: records.releaseRequest,
    answer: records.releaseAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'GET /operator/leads',
    id: 'listLeads',
    summary: `Demo requests or partner applications, oldest first, ${records.EXPORT_PAGE_SIZE} to a page`,
    query: records.leadsQuery,
    answer: records.leadsAnswer,
    failures: ['invalid'],
  },
  {
    route: 'GET /operator/deliveries',
    id: 'listDeliveries',
    summary: 'Mail and webhooks that failed or are being retried, newest first',
    query: records.deliveriesQuery,
    answer: records.deliveriesAnswer,
    failures: ['invalid'],
  },
  {
    route: 'POST /operator/deliveries/retry',
    id: 'retryDeliveries',
    summary: 'Have the worker try them again now',
    body: records.retryRequest,
    answer: records.retryAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'POST /operator/erasures',
    id: 'erasePerson',
    summary: 'Show or erase all that is held about an address',
    body: records.erasureRequest,
    answer: records.erasureAnswer,
    failures: ['invalid'],
  },
  {
    route: 'GET /operator/backup',
    id: 'downloadBackup',
    summary: 'Everything, as of one instant',
    description: 'A failure part of the way cuts the connection, and leaves a file that a restore refuses.',
    answer: { bytes: ['application/gzip'] },
  },
  {
    route: 'POST /operator/restore',
    id: 'restoreBackup',
    summary: 'Load a backup, whole or not at all',
    description: 'A 409 means that data would be overwritten, or that links already mailed would stop working.',
    query: records.restoreQuery,
    headers: { [records.BACKUP_SECRET_HEADER]: 'In base64, the `APP_SECRET` of the site that made the backup.' },
    body: { bytes: ['application/gzip'] },
    answer: records.restoreAnswer,
    failures: ['invalid', 'conflict'],
  },
  {
    route: 'GET /operator/replaced/{id}',
    id: 'downloadReplaced',
    summary: 'The backup of what a restore replaced',
    description: 'The restore answers with this path. It is kept for 7 days.',
    answer: { bytes: ['application/gzip'] },
    failures: ['invalid', 'not_found'],
  },
];

export const OPERATOR_OPERATIONS: Operation[] = [
  ...[...publishing, ...editingOperations].map((operation) => ({ ...operation, tag: 'Operator: content' })),
  ...data.map((operation) => ({ ...operation, tag: 'Operator: data' })),
];
