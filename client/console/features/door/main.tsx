// A page of its own: it opens with no session and no signal, and only it may use the camera.
import '#client/ui/styles/base.css';
import '#client/console/ui/console.css';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createCheckIn } from './check-in.ts';
import { ChooseEvent } from './choose-event.tsx';
import { DoorScreen } from './door-screen.tsx';
import { installWorker } from './install-worker.ts';
import { startLanguage } from './language.ts';
import { OpenLink, takeNewLink } from './open-link.tsx';
import { allowSignals } from './signals.ts';
import { createStation } from './station.ts';
import { dropFinishedLists } from './storage.ts';

async function screenFor(slug: string | undefined): Promise<ReactNode> {
  // The screen itself says so if the browser refuses storage.
  await dropFinishedLists(slug).catch(() => undefined);
  if (!slug) return <ChooseEvent />;
  const token = await takeNewLink(slug);
  if (token) return <OpenLink slug={slug} token={token} />;
  const station = createStation(slug);
  const checkIn = createCheckIn(station);
  station.start(checkIn.correct);
  return <DoorScreen station={station} checkIn={checkIn} />;
}

startLanguage();
allowSignals();
// A link that is opened in this same tab changes only the fragment.
addEventListener('hashchange', () => location.reload());
if ('serviceWorker' in navigator) installWorker();

const root = document.getElementById('root');
if (root) createRoot(root).render(await screenFor(location.pathname.split('/')[2]?.toLowerCase()));
