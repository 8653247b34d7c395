import * as z from 'zod';
import { acceptedAnswer } from '#shared/contracts/answers.ts';
import * as editing from '#shared/contracts/editing.ts';
import { readTextRequest, translationQuery, type PageKind } from '#shared/contracts/source.ts';
import type { Operation } from './operation.ts';

function draftOperations(kind: PageKind, noun: string): Omit<Operation, 'tag'>[] {
  return [
    {
      route: `GET /operator/${kind}/{slug}/editing`,
      id: `get${noun}ForEditing`,
      summary: 'Its source and its draft together',
      query: translationQuery,
      answer: editing.editingAnswer,
      failures: ['not_found'],
    },
    {
      route: `POST /operator/${kind}/{slug}/draft`,
      id: `save${noun}Draft`,
      summary: 'Save its draft, however incomplete. Refused over a draft that this editor has not seen.',
      description: 'With `translation`, the body is the second of these.',
      query: translationQuery,
      body: z.union([editing.saveDraftRequests[kind], editing.saveTranslationDraftRequest]),
      answer: acceptedAnswer,
      failures: ['invalid', 'conflict'],
    },
  ];
}

export const editingOperations: Omit<Operation, 'tag'>[] = [
  ...draftOperations('events', 'Event'),
  ...draftOperations('news', 'Article'),
  {
    route: 'POST /operator/texts/blocks',
    id: 'readBlocks',
    summary: 'Cut a text into its blocks, each as written and as the editor holds it',
    body: readTextRequest,
    answer: editing.blocksAnswer,
    failures: ['invalid', 'too_large'],
  },
  {
    route: 'POST /operator/documents',
    id: 'readDocument',
    summary: 'Read a .docx of up to 50 MB as HTML, and store its pictures',
    body: { bytes: ['application/octet-stream'] },
    answer: editing.documentAnswer,
    failures: ['invalid', 'too_large'],
  },
];
