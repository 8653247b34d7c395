import { startTransition, useEffect, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { WordsContext } from '#client/ui/words.ts';
import type { IslandData, IslandDefinition } from './definition.ts';

function Awake({ onAwake, children }: { onAwake: () => void; children: ReactNode }): ReactNode {
  useEffect(onAwake, [onAwake]);
  return children;
}

/** Resolves once the island's handlers work. */
export function hydrate(element: HTMLElement, { Component }: IslandDefinition<object>): Promise<void> {
  const { id, words, props } = JSON.parse(element.dataset.island ?? '') as IslandData;
  // A browser that translates the page wraps its text in these. React then draws the island afresh, as it should.
  const isTranslated = element.innerHTML.includes('<font');
  const focused = element.querySelector(':focus')?.getAttribute('name');

  return new Promise((resolve, reject) => {
    function onAwake(): void {
      if (focused && document.activeElement === document.body)
        element.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
      resolve();
    }
    // As a transition, hydration yields to the visitor's input and makes no long task.
    startTransition(() => {
      hydrateRoot(
        element,
        <Awake onAwake={onAwake}>
          <WordsContext value={words}>
            <Component {...props} />
          </WordsContext>
        </Awake>,
        {
          identifierPrefix: id,
          onRecoverableError: (error) => isTranslated || reportError(error),
          onUncaughtError(error) {
            reportError(error);
            reject(error instanceof Error ? error : new Error(String(error)));
          },
        },
      );
    });
  });
}
