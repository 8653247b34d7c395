import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ApiError } from '#client/console/api/call.ts';
import { usePostedRead } from '#client/console/api/posted-read.ts';
import { Select } from '#client/console/ui/field.tsx';
import { Mail } from '#client/console/ui/mail.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import type { MessageContent, MessagePreview } from '#shared/contracts/guest-messages.ts';
import { LANGUAGES, type Language } from '#shared/language.ts';
import { LANGUAGE_NAMES } from '#shared/rules/language-names.ts';
import { subjectOf } from './words.ts';

export type Preview = UseQueryResult<MessagePreview, ApiError>;

export function usePreview(slug: string, content: MessageContent, language?: Language): Preview {
  const { text, audience, indonesian_subject, indonesian_text } = content;
  return usePostedRead(`/events/${slug}/messages/preview`, {
    subject: subjectOf(content),
    text,
    audience,
    indonesian_subject,
    indonesian_text,
    language,
  });
}

type Props = { preview: Preview; language: Language; onLanguage: (language: Language) => void };

export function MailPreview({ preview, language, onLanguage }: Props): ReactNode {
  return (
    <Panel title="The mail">
      <Select
        label="For a guest who registered in"
        value={language}
        onChange={({ target }) => onLanguage(target.value as Language)}
      >
        {LANGUAGES.map((each) => (
          <option key={each} value={each}>
            {LANGUAGE_NAMES[each]}
          </option>
        ))}
      </Select>
      <Loaded read={preview}>{({ html }) => <Mail html={html} />}</Loaded>
    </Panel>
  );
}
