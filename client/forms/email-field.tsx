import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '#client/ui/button.tsx';
import { TextField } from '#client/ui/field.tsx';
import { useWords } from '#client/ui/words.ts';
import { fill } from '#shared/rules/fill.ts';
import { mendEmail } from '#shared/rules/typed-text.ts';
import { likelyAddress } from './likely-address.ts';

// After a pause and not on leaving the field, which would move the button from under the finger that is pressing it.
const PAUSE_MS = 700;

/** Asks about a domain that looks mistyped, and blocks nothing. `typed` is what is in the field now. */
export function EmailField({
  typed = '',
  ...field
}: ComponentProps<typeof TextField> & { typed: string | undefined }): ReactNode {
  const words = useWords('form');
  const input = useRef<HTMLInputElement>(null);
  const likely = likelyAddress(mendEmail(typed));
  const [offered, setOffered] = useState<string>();

  useEffect(() => {
    const timer = setTimeout(() => setOffered(likely), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [likely]);

  function accept(): void {
    if (!input.current || !likely) return;
    input.current.value = likely;
    input.current.dispatchEvent(new Event('input', { bubbles: true }));
    input.current.focus();
  }

  const suggestion = likely && likely === offered && (
    <Button variant="text" size="sm" onClick={accept}>
      {fill(words.didYouMean, { address: likely })}
    </Button>
  );
  return <TextField {...field} ref={input} type="email" required autoComplete="email" suggestion={suggestion} />;
}
