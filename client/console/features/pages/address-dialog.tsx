import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { useChange } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Input } from '#client/console/ui/field.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import type { PageKind } from '#shared/contracts/source.ts';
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

/** Starts a draft at an address that nothing else has, and opens it. */
export function AddressDialog({ kind, title: heading, label, content, onCreated, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const { site } = useSession();
  const [title, setTitle] = useState(String(content.fields.title ?? ''));
  const [typed, setTyped] = useState<string>();
  const [isMissing, setMissing] = useState(false);
  const slug = slugOf(typed ?? title);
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
