// What this browser remembers beside the lists. None of it is about a guest.
type Setting = 'device' | 'language' | 'muted' | 'camera' | 'signed-out';

export const recall = (name: Setting): string | null => localStorage.getItem(`door-${name}`);
export const remember = (name: Setting, value: string): void => localStorage.setItem(`door-${name}`, value);

/** `crypto.randomUUID` is missing from a console that is served over plain HTTP. */
export function newId(): string {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0'));
  return digits.join('').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Such as "Android 3F2A". */
export function deviceName(): string {
  const kind = /Android|iPhone|iPad|Windows|Mac/.exec(navigator.userAgent)?.[0] ?? 'Device';
  const name = recall('device') ?? `${kind} ${newId().slice(0, 4).toUpperCase()}`;
  remember('device', name);
  return name;
}
