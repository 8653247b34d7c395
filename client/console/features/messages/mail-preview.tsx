import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ApiError } from '#client/console/api/call.ts';
import { usePostedRead } from '#client/console/api/posted-read.ts';
import { Mail } from '#client/console/ui/mail.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import type { MessageContent, MessagePreview } from '#shared/contracts/guest-messages.ts';
import { subjectOf } from './words.ts';

export type Preview = UseQueryResult<MessagePreview, ApiError>;

export function usePreview(slug: string, content: MessageContent): Preview {
  const { text, audience } = content;
  return usePostedRead(`/events/${slug}/messages/preview`, { subject: subjectOf(content), text, audience });
}

export function MailPreview({ preview }: { preview: Preview }): ReactNode {
  return (
    <Panel title="The mail">
      <Loaded read={preview}>{({ html }) => <Mail html={html} />}</Loaded>
    </Panel>
  );
}
