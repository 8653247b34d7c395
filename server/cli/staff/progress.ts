const REDRAW_INTERVAL = 100;
const CLEAR_LINE = '\r\u001B[2K';

export type Progress = { show: (text: string) => void; clear: () => void };
type Terminal = Pick<NodeJS.WriteStream, 'isTTY'> & { write: (text: string) => unknown };

/** One line that rewrites itself. Silent unless `output` is a terminal, so that logs and scripts stay clean. */
export function createProgress(output: Terminal = process.stderr): Progress {
  let drawnAt = -Infinity;
  return {
    show(text) {
      if (!output.isTTY || performance.now() - drawnAt < REDRAW_INTERVAL) return;
      drawnAt = performance.now();
      output.write(CLEAR_LINE + text);
    },
    clear() {
      if (drawnAt > -Infinity) output.write(CLEAR_LINE);
    },
  };
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1_000_000).toFixed(1)} MB`;
}
