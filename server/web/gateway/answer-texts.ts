// The HTML within an answer from core.
import { PROSE_LIMITS } from '#shared/rules/prose-html.ts';
import { START_LENGTH, startOf, type Limit, type SafeTexts } from './safe-text.ts';

const HTML_FIELDS = ['description', 'content'];

export type Fields = Record<string, unknown>;
export type Text = { item: Fields; field: string; html: string };
/** A text of which only the start is shown. `time` is for one within the limits that still took too long. */
export type Cut = { slug: string; limit: Limit | 'time' };

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

export function textsOf({ data }: Fields): Text[] {
  const items = [data].flat().filter(isFields);
  return items.flatMap((item) =>
    HTML_FIELDS.flatMap((field) => (typeof item[field] === 'string' ? [{ item, field, html: item[field] }] : [])),
  );
}

const cutOf = ({ item }: Text, limit: Cut['limit']): Cut => ({ slug: String(item.slug).slice(0, 200), limit });

/** Replaces the text in its item. */
export function makeSafe(text: Text, remembered: SafeTexts): Cut[] {
  const { html, past } = remembered.memo(text.html);
  text.item[text.field] = html;
  return past ? [cutOf(text, past)] : [];
}

function shorten(text: Text): void {
  text.item[text.field] = startOf(text.html);
}

/** A list may hold no more HTML than one page. Past that, its longest texts give way: a card needs only their start. */
export function makeAllSafe(texts: Text[], remembered: SafeTexts): Cut[] {
  let room: number = PROSE_LIMITS.size;
  return texts
    .toSorted((a, b) => a.html.length - b.html.length)
    .flatMap((text) => {
      room -= text.html.length;
      if (room >= 0) return makeSafe(text, remembered);
      shorten(text);
      return text.html.length > PROSE_LIMITS.size ? [cutOf(text, 'size')] : [];
    });
}

export function shortenAll(texts: Text[]): Cut[] {
  for (const text of texts) shorten(text);
  return texts.filter(({ html }) => html.length > START_LENGTH).map((text) => cutOf(text, 'time'));
}
