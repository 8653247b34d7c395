import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ApiError } from '#client/console/api/call.ts';
import { usePostedRead } from '#client/console/api/posted-read.ts';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import type { MessageContent, MessagePreview } from '#shared/contracts/guest-messages.ts';
import styles from './messages.module.css';
import { subjectOf } from './words.ts';

export type Preview = UseQueryResult<MessagePreview, ApiError>;

export function usePreview(slug: string, content: MessageContent): Preview {
  const { text, audience } = content;
  return usePostedRead(`/events/${slug}/messages/preview`, { subject: subjectOf(content), text, audience });
}

/** In a shadow tree, which none of the console's styles reach. Core has cleaned the HTML. */
function Mail({ html }: { html: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    root?.replaceChildren(...new DOMParser().parseFromString(html, 'text/html').body.children);
    for (const link of root?.querySelectorAll('a') ?? []) link.target = '_blank';
  }, [html]);
  return <div ref={host} className={styles.mail} />;
}

export function MailPreview({ preview }: { preview: Preview }): ReactNode {
  return (
    <Panel title="The mail">
      <Loaded read={preview}>{({ html }) => <Mail html={html} />}</Loaded>
    </Panel>
  );
}
