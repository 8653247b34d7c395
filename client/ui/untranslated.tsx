import { Languages } from 'lucide';
import type { ReactNode } from 'react';
import type { Language } from '#shared/language.ts';
import { Badge } from './badge.tsx';
import { useForeign, useWords } from './words.ts';

/** Marks an event or article that is shown in the other language, for want of a translation. */
export function Untranslated({ of }: { of: { language?: Language | undefined } }): ReactNode {
  const { untranslated } = useWords('languages');
  return (
    useForeign()(of) && (
      <Badge status="neutral" icon={Languages}>
        {untranslated}
      </Badge>
    )
  );
}
