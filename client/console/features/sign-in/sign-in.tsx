import type { ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Screen } from '#client/console/ui/screen.tsx';
import { Notice } from '#client/console/ui/states.tsx';

export function SignIn(): ReactNode {
  const spend = useChange(async () => {
    await call('POST', '/sign-in/link', { body: { token: location.hash.slice(1) } });
    location.replace('/');
  });
  return (
    <main>
      <Screen title="Sign in">
        {spend.error && <Notice tone="error">{spend.error.message}</Notice>}
        <Button variant="main" busy={spend.isPending} onClick={() => spend.mutate()}>
          Sign in
        </Button>
      </Screen>
    </main>
  );
}
