import type { ReactNode } from 'react';

/** Encoded, since an address may hold a ? or an &, which would add a recipient or a text to the mail. */
export function MailLink({ to }: { to: string }): ReactNode {
  const at = to.lastIndexOf('@');
  return (
    <a href={`mailto:${encodeURIComponent(to).replace('%40', '@')}`}>
      {to.slice(0, at)}
      <wbr />
      {to.slice(at)}
    </a>
  );
}

export function PhoneLink({ to }: { to: string }): ReactNode {
  return <a href={`tel:${to}`}>{to}</a>;
}
