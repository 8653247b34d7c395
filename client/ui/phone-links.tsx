import { MessageCircle, Phone } from 'lucide';
import type { ReactNode } from 'react';
import { useSite } from '#client/renderer/page-context.ts';
import { fill } from '#shared/rules/fill.ts';
import { Icon } from './icon.tsx';
import { useWords } from './words.ts';

/** A link for each number that is set. */
export function PhoneLinks(): ReactNode {
  const { contactPhone, contactWhatsApp } = useSite();
  const words = useWords('contact');
  return (
    <>
      {contactPhone && (
        <a href={`tel:${contactPhone.international}`}>
          <Icon of={Phone} size={18} />
          {contactPhone.shown}
        </a>
      )}
      {contactWhatsApp && (
        <a href={`https://wa.me/${contactWhatsApp.international.slice(1)}`}>
          <Icon of={MessageCircle} size={18} />
          {fill(words.whatsApp, { number: contactWhatsApp.shown })}
        </a>
      )}
    </>
  );
}
