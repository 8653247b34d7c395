import type { ReactNode } from 'react';
import { ErrorScreen } from '#client/layout/error-screen.tsx';
import { usePage } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { useWords } from '#client/ui/words.ts';

export function Page(): ReactNode {
  const text = useWords('page');
  const { isNotFound } = usePage();
  const title = isNotFound ? text.notFoundTitle : text.brokenTitle;
  const description = isNotFound ? text.notFound : text.broken;
  const actions = (
    <>
      {!isNotFound && (
        // An empty address loads this page afresh, which is safer than trusting the script that has just failed.
        <ButtonLink href="" size="lg">
          {text.tryAgain}
        </ButtonLink>
      )}
      <ButtonLink href="/" size="lg" variant={isNotFound ? 'primary' : 'secondary'}>
        {text.backToHome}
      </ButtonLink>
    </>
  );
  return (
    <>
      <Seo title={title} description={description} noindex />
      <ErrorScreen code={isNotFound ? 404 : 500} title={title} text={description} actions={actions} />
    </>
  );
}
