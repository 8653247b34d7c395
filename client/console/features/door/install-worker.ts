import { DOOR_PATH, DOOR_WORKER_PATH } from '#shared/console-marks.ts';

const AGAIN_AFTER = 5000;

/** Until it controls this page: a weak signal fails an install, and a page that loads just as it starts is missed. */
export function installWorker(): void {
  const { serviceWorker } = navigator;
  const isDone = serviceWorker.controller !== null;
  void serviceWorker
    .register(DOOR_WORKER_PATH, { scope: DOOR_PATH })
    .then(({ active }) => isDone || active?.postMessage('claim'))
    .catch(() => undefined)
    .then(() => isDone || setTimeout(installWorker, AGAIN_AFTER));
}
