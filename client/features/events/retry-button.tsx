import { useState, type ReactNode } from 'react';
import { reloadPage, usePage } from '#client/renderer/page-context.ts';
import { FallbackButton } from '#client/ui/fallback-button.tsx';
import { messages } from '#shared/messages.ts';

export function RetryButton(): ReactNode {
  const { pathname } = usePage();
  const [retrying, setRetrying] = useState(false);
  const retry = (): void => {
    setRetrying(true);
    void reloadPage().finally(() => setRetrying(false));
  };
  return (
    <FallbackButton href={pathname} busy={retrying} onActivate={retry}>
      {messages.events.tryAgain}
    </FallbackButton>
  );
}
