import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { useChange } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Input } from '#client/console/ui/field.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { MAX_SLUG_LENGTH, slugify } from '#shared/rules/slug.ts';
import { createDraft, pathOf } from './content.ts';

type Props = {
  kind: PageKind;
  title: string;
  label: string;
  /** What the new draft starts as. */
  content: Omit<Content, 'version'>;
  onCreated?: () => Promise<unknown>;
  onClose: () => void;
};

const slugOf = (text: string): string => slugify(slugify(text).slice(0, MAX_SLUG_LENGTH));

/** 64 bits, for the end of an unlisted event's address. */
const secret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** It ends in a long run that is not a word, or a word and a year. */
export const isHardToGuess = (slug: string): boolean => /(?:^|-)(?![a-z]*\d{0,4}$)[a-z\d]{10,}$/.test(slug);

/** Starts a draft at an address that nothing else has, and opens it. */
export function AddressDialog({ kind, title: heading, label, content, onCreated, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const { site } = useSession();
  const [title, setTitle] = useState(textOf(content.fields.title));
  const [typed, setTyped] = useState<string>();
  const [isMissing, setMissing] = useState(false);
  const [ending] = useState(() => (content.fields.visibility === 'unlisted' ? ` ${secret()}` : ''));
  const slug = slugOf(typed ?? slugify(title).slice(0, MAX_SLUG_LENGTH - ending.length) + ending);
  const create = useChange(async () => {
    await createDraft({ kind, slug }, { ...content, fields: { ...content.fields, title: title.trim() } });
    await onCreated?.();
    await navigate({ to: pathOf({ kind, slug }) });
    onClose();
  });
  const refusal = create.error?.fields.slug?.replace(/^(?:is|must) .*/, 'This $&. Choose a different one.');
  function submit(): void {
    setMissing(slug === '');
    if (slug) create.mutate();
  }
  return (
    <Dialog
      title={heading}
      onClose={onClose}
      error={refusal ? undefined : create.error?.message}
      submit={{ label, onSubmit: submit, busy: create.isPending }}
    >
      <Input label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
      <Input
        label="Address"
        hint={`${site.public_url}/${kind}/${slug || '…'}. It cannot be changed once it is published.`}
        error={isMissing && !slug ? 'Give it an address of Latin letters or digits.' : refusal}
        autoCapitalize="none"
        value={typed ?? slug}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Dialog>
  );
}
