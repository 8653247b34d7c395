// What is typed into a `form[data-draft]` is kept in this tab until it has been sent.
import { HONEYPOT_FIELD } from '#shared/contracts/request-marks.ts';
import { recall, remember } from './tab-storage.ts';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const keyOf = (name: string | undefined): string => `draft:${name}`;
const isBox = (field: Field): field is HTMLInputElement => field.type === 'checkbox';
const valueOf = (field: Field): string => (isBox(field) && !field.checked ? '' : field.value);

function fieldsOf(form: HTMLFormElement): Field[] {
  const named = form.querySelectorAll<Field>(
    '[name]:is(input, select, textarea):not([type=hidden], [disabled], [data-no-draft])',
  );
  return [...named].filter((field) => field.name !== HONEYPOT_FIELD);
}

/** What the field holds when nothing has been typed. Only a `form[data-prefilled]` starts with anything. */
function blankOf(field: Field): string {
  if (!field.closest('[data-prefilled]')) return '';
  if (isBox(field)) return field.defaultChecked ? field.value : '';
  return 'defaultValue' in field
    ? field.defaultValue
    : (field.querySelector<HTMLOptionElement>('[selected]')?.value ?? '');
}

const isTouched = (field: Field): boolean => valueOf(field) !== blankOf(field);

function saveDraft(form: HTMLFormElement): void {
  const typed = fieldsOf(form).flatMap((field) => (isTouched(field) ? [[field.name, valueOf(field)]] : []));
  remember(keyOf(form.dataset.draft), typed.length > 0 ? Object.fromEntries(typed) : undefined);
}

/** Fills only what is untouched, and so keeps what was typed before any script ran. */
export function restoreDraft(form: HTMLFormElement): void {
  const draft = recall<Record<string, string>>(keyOf(form.dataset.draft)) ?? {};
  for (const field of fieldsOf(form)) {
    const saved = draft[field.name];
    if (saved === undefined || isTouched(field)) continue;
    if (isBox(field)) field.checked = field.value === saved;
    else field.value = saved;
  }
  saveDraft(form);
}

export function hasDraft(name: string): boolean {
  return recall(keyOf(name)) !== undefined;
}

// crypto.randomUUID is missing on a plain-HTTP origin.
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Names this filling-in of the form, through edits and reloads. */
export function draftId(name: string): string {
  const id = recall<string>(`${keyOf(name)}:id`) ?? randomKey();
  remember(`${keyOf(name)}:id`, id);
  return id;
}

export function forgetDraft(name: string | undefined): void {
  remember(keyOf(name), undefined);
  remember(`${keyOf(name)}:id`, undefined);
}

export function keepDrafts(): void {
  for (const notice of document.querySelectorAll<HTMLElement>('[data-sent-draft]'))
    forgetDraft(notice.dataset.sentDraft);
  // So that a reload does not forget the next draft, and a shared address thanks nobody.
  const address = new URL(location.href);
  if (address.searchParams.has('sent')) {
    address.searchParams.delete('sent');
    history.replaceState(null, '', address);
  }
  for (const form of document.querySelectorAll<HTMLFormElement>('form[data-draft]')) restoreDraft(form);
  addEventListener('input', ({ target }) => {
    const form = (target as Element).closest<HTMLFormElement>('form[data-draft]');
    if (form) saveDraft(form);
  });
}
