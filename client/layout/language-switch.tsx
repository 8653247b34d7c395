import { Languages, X } from 'lucide';
import type { ReactNode } from 'react';
import { usePageState } from '#client/renderer/page-context.ts';
import { Icon } from '#client/ui/icon.tsx';
import { otherLanguage, pathIn } from '#shared/language.ts';
import { MAX_PAGE_NUMBER, MISSING, NOT_FOUND_PATH } from '#shared/routes.ts';
import styles from './language-switch.module.css';

/** A page that says "not found" has no twin worth going to. */
const INSTEAD: Partial<Record<string, string>> = {
  [NOT_FOUND_PATH]: '/',
  [MISSING.event]: '/events',
  [MISSING.article]: '/news',
  [MISSING.solution]: '/',
};

/** The attributes of a link to this page in the other language. */
function useOtherPage(): { href: string; hrefLang: string; lang: string } {
  const { language, location } = usePageState();
  const { sent: _sent, ...query } = location.query;
  // Every page past the end is rendered as this one.
  if (Number(query.page) === MAX_PAGE_NUMBER) delete query.page;
  if (query.category === MISSING.category) delete query.category;
  const search = new URLSearchParams(query as Record<string, string>).toString();
  const path = INSTEAD[location.pathname] ?? location.pathname;
  const other = otherLanguage(language);
  return { href: pathIn(other, search ? `${path}?${search}` : path), hrefLang: other, lang: other };
}

export function LanguageSwitch({ named }: { named?: boolean }): ReactNode {
  const { code, name } = usePageState().messages.languages.other;
  return (
    <a {...useOtherPage()} data-language="" className={styles.switch}>
      <Icon of={Languages} size={18} />
      {named ? name : code}
      {!named && <span className="visually-hidden">{` ${name}`}</span>}
    </a>
  );
}

/** A script shows it to a browser that prefers the other language. It lies over the page, so nothing shifts. */
export function LanguageOffer(): ReactNode {
  const { offer, name, dismiss } = usePageState().messages.languages.other;
  const page = useOtherPage();
  return (
    <aside
      hidden
      lang={page.lang}
      aria-label={name}
      data-offer=""
      data-language=""
      data-tone="light"
      className={styles.offer}
    >
      <a {...page}>{offer}</a>
      <button type="button" aria-label={dismiss}>
        <Icon of={X} size={16} />
      </button>
    </aside>
  );
}
