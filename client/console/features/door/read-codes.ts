import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from 'barcode-detector/ponyfill';
// Left to itself, the reader would fetch this from a public CDN.
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

const BETWEEN_FRAMES = 100;
/** Both, since a shaking hand loses a code for a few frames, and a busy phone reads few. */
const OUT_OF_VIEW = { milliseconds: 2000, frames: 8 };
const overrides = { locateFile: () => wasmUrl };

/** Outlives the camera, which stops whenever the screen is hidden. */
const inView = new Map<string, { at: number; missed: number }>();

function newlySeen(codes: string[]): string[] {
  const at = performance.now();
  const fresh = codes.filter((code) => !inView.has(code));
  for (const code of codes) inView.set(code, { at, missed: 0 });
  for (const [code, seen] of inView)
    if (seen.missed++ > OUT_OF_VIEW.frames && at - seen.at > OUT_OF_VIEW.milliseconds) inView.delete(code);
  return fresh;
}

/** Reports a code once for each time that it comes into view. Rejects if the reader cannot load. */
export async function readCodes(
  video: HTMLVideoElement,
  onCode: (text: string) => void,
  stopped: AbortSignal,
): Promise<void> {
  await prepareZXingModule({ overrides, fireImmediately: true }).catch((error: unknown) => {
    purgeZXingModule();
    throw error;
  });
  const detector = new BarcodeDetector({ formats: ['qr_code'] });
  while (!stopped.aborted) {
    // It refuses a video that has no frame yet.
    const found = await detector.detect(video).catch(() => undefined);
    if (found && !stopped.aborted) for (const code of newlySeen(found.map(({ rawValue }) => rawValue))) onCode(code);
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
  }
}
