import { useMutation, useQuery } from '@tanstack/react-query';
import { Building2 } from 'lucide';
import type { ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { destination, leaveFor } from '#client/console/api/signing-in.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { Loading, Notice } from '#client/console/ui/states.tsx';
import type { StartedOidc } from '#shared/contracts/staff.ts';
import { Card } from './card.tsx';

// In this tab's own storage, which ties the issuer's answer to the browser that asked.
const FLOW = 'sign-in-flow';

export function SingleSignOn(): ReactNode {
  const start = useMutation({
    async mutationFn() {
      const { url, flow } = await call<StartedOidc>('POST', '/sign-in/oidc');
      sessionStorage.setItem(FLOW, flow);
      location.assign(url);
    },
  });
  return (
    <>
      {start.error && <Notice tone="error">{start.error.message}</Notice>}
      <Button variant="main" icon={Building2} busy={start.isPending} onClick={() => start.mutate()}>
        Use your company account
      </Button>
    </>
  );
}

async function finish(): Promise<true> {
  const body = { flow: sessionStorage.getItem(FLOW) ?? '', query: location.search };
  sessionStorage.removeItem(FLOW);
  await call('POST', '/sign-in/oidc/return', { body });
  leaveFor(destination(), 'signed in');
  return true;
}

/** The issuer's redirect carries no strict cookie. This page's own call does, so the browser's old session ends. */
export function ReturnFromIssuer(): ReactNode {
  // Once: the code is good for one try.
  const once = { retry: false, staleTime: Infinity, refetchOnWindowFocus: false, refetchOnReconnect: false };
  const { error } = useQuery({ queryKey: [FLOW], queryFn: finish, ...once });
  if (!error)
    return (
      <Card title="Signing you in">
        <Loading />
      </Card>
    );
  return (
    <Card title="You are not signed in">
      <Notice tone="error">{error.message}</Notice>
      <ButtonLink variant="main" to="/sign-in">
        Back to signing in
      </ButtonLink>
    </Card>
  );
}
