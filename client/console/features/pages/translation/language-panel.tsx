// What the list and the original's editor say of languages.
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Select } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Badge, Notice } from '#client/console/ui/states.tsx';
import type { ListedTranslation } from '#shared/contracts/translations.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, otherLanguage, type Language } from '#shared/language.ts';
import { LANGUAGE_NAMES } from '#shared/rules/language-names.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { pathOf, type Address } from '../content.ts';
import type { Form } from '../form.ts';
import type { Live } from '../page-actions.tsx';

function ToTranslation({ address, children }: { address: Address; children: string }): ReactNode {
  return (
    <Link to={pathOf(address)} search={{ view: 'translation' }}>
      {children}
    </Link>
  );
}

export function TranslationBadge({
  translation: { language, outdated },
}: {
  translation: ListedTranslation;
}): ReactNode {
  const name = LANGUAGE_NAMES[language];
  return outdated ? <Badge tone="warning">{`${name} is older`}</Badge> : <Badge>{`In ${name} too`}</Badge>;
}

export function OlderNotice({ language, address }: { language: Language; address: Address }): ReactNode {
  return (
    <Notice tone="warning" action={<ToTranslation address={address}>Bring it up to date</ToTranslation>}>
      {`The ${LANGUAGE_NAMES[language]} translation is older than these words.`}
    </Notice>
  );
}

export function LanguagePanel({
  form,
  address,
  live,
}: {
  form: Form;
  address: Address;
  live: Live | undefined;
}): ReactNode {
  const other = LANGUAGE_NAMES[otherLanguage(live?.language ?? DEFAULT_LANGUAGE)];
  return (
    <Panel title="Translation">
      <Select
        label="Written in"
        error={form.errors.language}
        value={textOf(form.fields.language) || DEFAULT_LANGUAGE}
        onChange={({ target }) => form.onChange({ language: target.value })}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </Select>
      {live ? (
        <p>
          <ToTranslation address={address}>
            {live.translation ? `Edit the ${other} translation` : `Translate into ${other}`}
          </ToTranslation>
        </p>
      ) : (
        <p className="muted">It can be translated once it is published or scheduled.</p>
      )}
    </Panel>
  );
}
