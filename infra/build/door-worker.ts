import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { DOOR_PATH, DOOR_WORKER_PATH } from '../../shared/console-marks.ts';

type File = Rolldown.OutputBundle[string];

function textOf(file: File): string {
  if (file.type === 'chunk') return file.code;
  return /\.(?:html|css)$/.test(file.fileName) ? Buffer.from(file.source).toString() : '';
}

/** Tells the door's service worker which files to hold: those that the door's page names, and those that they name. */
export function doorWorker(): Plugin {
  return {
    name: 'door-worker',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const [page, worker] = [bundle['door.html'], bundle[DOOR_WORKER_PATH.slice(1)]];
        const all = Object.values(bundle).filter((file) => file !== worker);
        const script = all.find((file) => file.type === 'chunk' && file.isEntry && file.name === 'door')?.fileName;
        if (!page || !script || worker?.type !== 'chunk') this.error('The build has no door page, or no worker for it');
        const needed = new Set([page]);
        for (const file of needed) {
          const text = textOf(file);
          for (const other of all) if (text.includes(path.basename(other.fileName))) needed.add(other);
        }
        const files = [...needed].slice(1).map(({ fileName }) => `/${fileName}`);
        const version = createHash('sha256').update(textOf(page)).update(files.join()).digest('hex').slice(0, 12);
        worker.code = `const DOOR_BUILD=${JSON.stringify({ version, page: DOOR_PATH, script, files })};${worker.code}`;
      },
    },
  };
}
