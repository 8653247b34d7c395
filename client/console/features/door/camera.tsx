import { Flashlight } from 'lucide';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import styles from './door.module.css';
import { useWords } from './language.ts';
import { Key } from './parts.tsx';
import { readCodes } from './read-codes.ts';
import type { Words } from './words.ts';

export type CameraTrouble = keyof Words['cameraTrouble'];
type CameraProps = { onCode: (text: string) => void; onTrouble: (trouble: CameraTrouble) => void };

const REAR = { video: { facingMode: 'environment', width: { ideal: 960 } } };

function Torch({ track }: { track: MediaStreamTrack }): ReactNode {
  const [isLit, setLit] = useState(false);
  function flip(): void {
    const torch = { torch: !isLit } as MediaTrackConstraintSet;
    track.applyConstraints({ advanced: [torch] }).then(
      () => setLit(!isLit),
      () => setLit(false),
    );
  }
  return (
    <Key icon={Flashlight} aria-pressed={isLit} onClick={flip}>
      {useWords().torch}
    </Key>
  );
}

/** On for as long as it is rendered. */
export function Camera({ onCode, onTrouble }: CameraProps): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  const [torch, setTorch] = useState<MediaStreamTrack>();
  const report = useEffectEvent(onCode);
  const fail = useEffectEvent(onTrouble);
  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    async function watch(video: HTMLVideoElement): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia(REAR);
      const [track] = stream.getVideoTracks();
      if (signal.aborted || !track) return track?.stop();
      signal.addEventListener('abort', () => track.stop());
      track.addEventListener('ended', () => fail('missing'), { signal });
      video.srcObject = stream;
      if ('getCapabilities' in track && 'torch' in track.getCapabilities()) setTorch(track);
      await readCodes(video, (code) => report(code), signal).catch(() => fail('reader'));
    }
    if (ref.current)
      watch(ref.current).catch((error: unknown) =>
        fail(error instanceof DOMException && error.name === 'NotAllowedError' ? 'refused' : 'missing'),
      );
    return () => stopping.abort();
  }, []);
  return (
    <div className={styles.camera}>
      <video ref={ref} autoPlay muted playsInline aria-label={useWords().cameraView} />
      {torch && <Torch track={torch} />}
    </div>
  );
}
