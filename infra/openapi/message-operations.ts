import { testMailAnswer, testMailReportAnswer } from '#shared/contracts/admin.ts';
import { acceptedAnswer } from '#shared/contracts/answers.ts';
import * as contract from '#shared/contracts/guest-messages.ts';
import { optOutAnswer } from '#shared/contracts/opt-out.ts';
import type { Operation } from './operation.ts';

const tagged = (tag: string, operations: Omit<Operation, 'tag'>[]): Operation[] =>
  operations.map((operation) => ({ tag, ...operation }));

export const MESSAGE_OPERATIONS = tagged('Messages', [
  {
    route: 'GET /operator/events/{slug}/messages',
    id: 'listMessages',
    summary: 'Its messages to guests, newest first, with their progress',
    answer: contract.messageListAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/events/{slug}/messages',
    id: 'sendMessage',
    summary: 'Send a message now, or schedule it',
    description: 'Safe to repeat: nobody gets the same subject and text twice for one event.',
    body: contract.sendMessageRequest,
    answer: contract.sentMessageAnswer,
    failures: ['invalid', 'not_found', 'conflict', 'cancelled', 'too_large'],
  },
  {
    route: 'POST /operator/events/{slug}/messages/draft',
    id: 'saveMessageDraft',
    summary: 'Save a draft, however incomplete. Refused over a version that this editor has not seen.',
    body: contract.messageDraftRequest,
    answer: contract.messageAnswer,
    failures: ['invalid', 'not_found', 'conflict', 'too_large'],
  },
  {
    route: 'POST /operator/events/{slug}/messages/preview',
    id: 'previewMessage',
    summary: 'The mail, what of the text will not appear, and how many would get it. Changes nothing.',
    body: contract.messagePreviewRequest,
    answer: contract.messagePreviewAnswer,
    failures: ['invalid', 'not_found', 'too_large'],
  },
  {
    route: 'POST /operator/events/{slug}/messages/test',
    id: 'testMessage',
    summary: 'Have the worker send it to one address',
    body: contract.messageTestRequest,
    answer: testMailAnswer,
    failures: ['invalid', 'not_found', 'too_large'],
  },
  {
    route: 'GET /operator/message-tests/{id}',
    id: 'getMessageTest',
    summary: 'What the mail server said to that test',
    answer: testMailReportAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'GET /operator/messages/{id}',
    id: 'getMessage',
    summary: 'A message, with its text and progress',
    answer: contract.messageAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/messages/{id}/stop',
    id: 'stopMessage',
    summary: 'Send it to nobody else. A scheduled one becomes a draft.',
    answer: contract.messageAnswer,
    failures: ['not_found'],
  },
  {
    route: 'DELETE /operator/messages/{id}',
    id: 'deleteMessage',
    summary: 'Delete one that has not gone',
    answer: acceptedAnswer,
    failures: ['not_found', 'conflict'],
  },
]);

const byLink = { answer: optOutAnswer, failures: ['not_found', 'rate_limited'] } satisfies Partial<Operation>;

export const OPT_OUT_OPERATIONS = tagged('Opting out', [
  {
    ...byLink,
    route: 'GET /api/opt-out/{token}',
    id: 'getOptOut',
    summary: 'Whether this address has opted out of messages',
  },
  {
    ...byLink,
    route: 'POST /api/opt-out/{token}',
    id: 'optOut',
    summary: 'Stop messages to this address, at every event',
  },
  { ...byLink, route: 'POST /api/opt-out/{token}/undo', id: 'undoOptOut', summary: 'Let messages reach it again' },
]);
