import { useMutation } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { call, type ApiError } from '#client/console/api/call.ts';
import { destination, leaveFor, otherTabs } from '#client/console/api/signing-in.ts';
import { useView } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { Input } from '#client/console/ui/field.tsx';
import { Loaded, Notice } from '#client/console/ui/states.tsx';
import { Card, useWays } from './card.tsx';
import { SingleSignOn } from './single-sign-on.tsx';

function Address({ refusal, ...rest }: { refusal: ApiError | null } & ComponentProps<'input'>): ReactNode {
  const error = refusal?.fields.email && 'Enter a whole address, such as name@example.com.';
  return (
    <>
      <Input {...rest} label="Your email address" type="email" name="email" autoComplete="email" error={error} />
      {refusal && !error && <Notice tone="error">{refusal.message}</Notice>}
    </>
  );
}

/** When the link is spent in another tab, this one goes on too. */
function useFollowOtherTab(): void {
  useEffect(() => {
    const goingTo = destination();
    function follow({ data }: MessageEvent): void {
      if (data === 'signed in') location.replace(goingTo);
    }
    otherTabs.addEventListener('message', follow);
    return () => otherTabs.removeEventListener('message', follow);
  }, []);
}

function AskForLink(): ReactNode {
  const ways = useWays();
  const [email, setEmail] = useState('');
  const ask = useMutation<unknown, ApiError>({ mutationFn: () => call('POST', '/sign-in/mail', { body: { email } }) });
  useFollowOtherTab();
  if (ask.isSuccess) {
    return (
      <Card title="Check your mail">
        <Notice tone="success">
          If <strong>{email}</strong> is on the {ways.data?.single_sign_on && 'door '}staff, a link is on its way. It
          works once, for 15 minutes.
        </Notice>
        <p className="muted">
          Nothing there? Look in spam, or use the newest link that you have. An admin can check the address.
        </p>
        <Button onClick={ask.reset}>Try again</Button>
      </Card>
    );
  }
  return (
    <Card title="Sign in" onSubmit={() => ask.mutate()}>
      <Loaded read={ways}>
        {({ single_sign_on }) => (
          <>
            {single_sign_on && (
              <>
                <SingleSignOn />
                <hr />
              </>
            )}
            <p className="muted">
              {single_sign_on ? 'Helping at the door?' : 'There is no password.'} We mail you a link that signs you in.
            </p>
            <Address refusal={ask.error} value={email} onChange={({ target }) => setEmail(target.value)} />
            <Button type="submit" variant={single_sign_on ? 'plain' : 'main'} busy={ask.isPending}>
              Mail me a link
            </Button>
          </>
        )}
      </Loaded>
    </Card>
  );
}

/** By a button, so that a mail scanner that opens the link does not spend it. */
function SpendLink({ token }: { token: string }): ReactNode {
  const isFirst = useView()[0].first !== undefined;
  const spend = useMutation<unknown, ApiError, FormData>({
    mutationFn: (values) => call('POST', '/sign-in/link', { body: { token, email: values.get('email') ?? undefined } }),
    onSuccess: () => leaveFor(destination(), 'signed in'),
  });
  if (spend.error?.reason === 'link_unknown') {
    return (
      <Card title="This link no longer works">
        <Notice tone="warning">
          A link works once, for 15 minutes.
          {isFirst && ' While there is no admin, starting the site again prints a new one.'}
        </Notice>
        <ButtonLink variant="main" to="/sign-in">
          Ask for a new link
        </ButtonLink>
      </Card>
    );
  }
  return (
    <Card title={isFirst ? 'Become the first admin' : 'Sign in'} onSubmit={spend.mutate}>
      <p className="muted">
        {isFirst
          ? 'You will sign in with this address from now on, and can add your colleagues.'
          : 'Your link signs you in on this device.'}
      </p>
      {isFirst ? <Address refusal={spend.error} /> : spend.error && <Notice tone="error">{spend.error.message}</Notice>}
      <Button type="submit" variant="main" busy={spend.isPending || spend.isSuccess}>
        Sign in
      </Button>
    </Card>
  );
}

export function SignIn(): ReactNode {
  const token = useLocation({ select: ({ hash }) => hash });
  return token ? <SpendLink key={token} token={token} /> : <AskForLink />;
}
