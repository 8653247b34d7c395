import type { ReactNode } from 'react';
import { Solution } from '#client/features/solutions/solution.tsx';
import { UnknownSolutionAlert } from '#client/features/solutions/unknown-solution.tsx';
import { ErrorScreen } from '#client/layout/error-screen.tsx';
import { useData } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { useWords } from '#client/ui/words.ts';
import type { Data } from './+data.ts';

export function Page(): ReactNode {
  const { notFoundTitle, notFound, backToHome } = useWords('page');
  const { solution } = useData<Data>();
  if (solution) return <Solution solution={solution} />;

  // The page beneath the alert is the way home for a visitor without JavaScript.
  return (
    <>
      <Seo title={notFoundTitle} description={notFound} noindex />
      <ErrorScreen
        code={404}
        title={notFoundTitle}
        text={notFound}
        actions={
          <ButtonLink href="/" size="lg">
            {backToHome}
          </ButtonLink>
        }
      />
      <UnknownSolutionAlert />
    </>
  );
}
