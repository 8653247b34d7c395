import { createElement, useId, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { usePageState } from '#client/renderer/page-context.ts';
import { WordsContext } from '#client/ui/words.ts';
import { ISLAND_TAG, type IslandData, type IslandDefinition } from './definition.ts';

type IslandProps<Props> = { of: IslandDefinition<Props>; /** Plain JSON. */ props: Props };

/** Part of a page that the browser hydrates. It is rendered apart, so that it can use nothing but its props and words. */
export function Island<Props extends object>({ of: { name, words, Component }, props }: IslandProps<Props>): ReactNode {
  const { messages, language } = usePageState();
  const data: IslandData = {
    id: useId(),
    words: { language, ...Object.fromEntries(words.map((section) => [section, messages[section]])) },
    props,
  };
  const html = renderToString(
    <WordsContext value={data.words}>
      <Component {...props} />
    </WordsContext>,
    { identifierPrefix: data.id },
  );
  return createElement(ISLAND_TAG, {
    'data-name': name,
    'data-island': JSON.stringify(data),
    dangerouslySetInnerHTML: { __html: html },
  });
}
