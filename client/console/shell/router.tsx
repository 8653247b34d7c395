import { createRootRoute, createRoute, createRouter, lazyRouteComponent } from '@tanstack/react-router';
import { CircleAlert, Compass, Lock } from 'lucide';
import type { ReactNode } from 'react';
import { OIDC_RETURN_PATH } from '#shared/console-marks.ts';
import { withQuery } from '../api/call.ts';
import { useSession } from '../api/session.ts';
import { SignIn } from '../features/sign-in/sign-in.tsx';
import { ReturnFromIssuer } from '../features/sign-in/single-sign-on.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Screen } from '../ui/screen.tsx';
import { Empty, Loading } from '../ui/states.tsx';
import { Frame } from './frame.tsx';
import { SCREENS, type ScreenRoute } from './screens.ts';

const toOverview = <ButtonLink to="/">Go to the overview</ButtonLink>;

function NotFound(): ReactNode {
  return (
    <Screen title="Not found">
      <Empty icon={Compass} title="There is nothing at this address" action={toOverview} />
    </Screen>
  );
}

/** As when the console has been upgraded, and the script of a screen has gone. */
function Broken(): ReactNode {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Screen title="Something went wrong">
      <Empty icon={CircleAlert} title="This screen could not be shown" action={reload} />
    </Screen>
  );
}

function guarded({ roles, load }: ScreenRoute): () => ReactNode {
  const Lazy = lazyRouteComponent(async () => ({ default: await load() }));
  return function Guarded() {
    if (useSession().may(...roles)) return <Lazy />;
    return (
      <Screen title="Not for your role">
        <Empty icon={Lock} title="An admin can change your role" action={toOverview} />
      </Screen>
    );
  };
}

const root = createRootRoute();
const signIn = createRoute({ getParentRoute: () => root, path: '/sign-in', component: SignIn });
const oidcReturn = createRoute({ getParentRoute: () => root, path: OIDC_RETURN_PATH, component: ReturnFromIssuer });
const frame = createRoute({ getParentRoute: () => root, id: 'frame', component: Frame });
const screens = [
  ...SCREENS.map((screen) =>
    createRoute({ getParentRoute: () => frame, path: screen.path, component: guarded(screen), wrapInSuspense: true }),
  ),
  createRoute({ getParentRoute: () => frame, path: '$', component: NotFound }),
];

export const router = createRouter({
  routeTree: root.addChildren([signIn, oidcReturn, frame.addChildren(screens)]),
  defaultPendingComponent: Loading,
  defaultErrorComponent: Broken,
  scrollRestoration: true,
  // As plain text: by default a phone number would be read as JSON, and lose its zero.
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch: (view: Record<string, string | undefined>) => withQuery('', view),
});
