import { expect, test } from 'vitest';
import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { Unreadable } from '../content/problem.ts';
import { checkPdf } from './check-pdf.ts';

const FIRST = '%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\nxref\n0 1\ntrailer\n<<>>\nstartxref\n45\n%%EOF';
const EDIT = '\n2 0 obj\n<< /Title (Edited) >>\nendobj\nxref\n2 1\ntrailer\n<<>>\nstartxref\n120\n%%EOF';
const check = (text: string) => () => checkPdf(new TextEncoder().encode(text));

test.each([
  ['a plain one', FIRST],
  ['one that was edited', `${FIRST}${EDIT}\r\n`],
  ['one with a byte order mark', `\uFEFF${FIRST}`],
  ['one padded to a block', FIRST + '\0'.repeat(8192)],
  ['one with a page’s markup after it', `${FIRST}\n<html><body></body></html>`],
])('accepts %s', (_name, text) => expect(check(text)).not.toThrow());

test.each([
  ['', /empty\. Copy/],
  ['<!doctype html><title>Sign in</title>', /not a PDF.*Export/],
  [FIRST + EDIT.slice(0, 30), /cut short/],
])('refuses %j with cause and remedy', (text, message) => {
  expect(check(text)).toThrow(Unreadable);
  expect(check(text)).toThrow(message);
});

test('refuses a file that is cut anywhere', () => {
  for (let length = '%PDF-'.length; length < FIRST.length; length++) {
    expect(check(FIRST.slice(0, length))).toThrow(/cut short/);
  }
});

test('names the limit', () => {
  expect(check(FIRST.padEnd(CONTENT_LIMITS.attachmentBytes + 1))).toThrow(/limit of 25 MB/);
});
