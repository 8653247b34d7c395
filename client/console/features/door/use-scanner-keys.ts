import { useEffect, useEffectEvent } from 'react';

/** Between two keys of one code. A wireless scanner is slower than one on a cable. */
const LONGEST_PAUSE = 500;
const SHORTEST_CODE = 6;
const QR_AT_END = /GW\d{1,9}X\w{8}$/i;

/** A scanner adds its code to whatever the field held. */
const qrTextAtEnd = (text: string): string | undefined => QR_AT_END.exec(text.trim())?.[0];

/** Hears a scanner that types, wherever the focus is. In a field, anything but a ticket's QR text is a person typing. */
export function useScannerKeys(onCode: (text: string) => void): void {
  const report = useEffectEvent(onCode);
  useEffect(() => {
    let [typed, typedAt] = ['', 0];
    function hear(event: KeyboardEvent): void {
      const { key, target, timeStamp } = event;
      if (timeStamp - typedAt > LONGEST_PAUSE) typed = '';
      typedAt = timeStamp;
      if (key !== 'Enter' && key !== 'Tab') {
        // Autofill sends an event with no key.
        if (key?.length === 1 && !event.ctrlKey && !event.metaKey) typed += key;
        return;
      }
      const field = target instanceof HTMLInputElement && target.type !== 'checkbox' ? target : undefined;
      const code = qrTextAtEnd(field?.value ?? typed) ?? (field ? '' : typed);
      typed = '';
      if (code.length < SHORTEST_CODE) return;
      event.preventDefault();
      if (field) field.value = field.value.trimEnd().slice(0, -code.length);
      report(code);
    }
    addEventListener('keydown', hear, { capture: true });
    return () => removeEventListener('keydown', hear, { capture: true });
  }, []);
}
