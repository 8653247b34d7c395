import type { Editor } from '@tiptap/react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Input } from '#client/console/ui/field.tsx';

type Props = { editor: Editor; onClose: () => void };

export function LinkDialog({ editor, onClose }: Props): ReactNode {
  const [was] = useState(() => String(editor.getAttributes('link').href ?? ''));
  const [typed, setTyped] = useState(was);
  const [error, setError] = useState<string>();
  const href = typed.trim();
  function apply(): void {
    if (href && !editor.can().setLink({ href })) return setError('This is no web, mail or phone address.');
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetLink();
    else if (editor.state.selection.empty && !was)
      chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] });
    else chain.setLink({ href });
    chain.run();
    onClose();
  }
  return (
    <Dialog
      title="Link"
      onClose={onClose}
      submit={{ label: was && !href ? 'Remove the link' : 'Set the link', onSubmit: apply }}
    >
      <Input
        label="Where it leads"
        hint="A web address, an email address or a phone number. Empty it to remove the link."
        inputMode="url"
        error={error}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Dialog>
  );
}

export function DescriptionDialog({ editor, onClose }: Props): ReactNode {
  const [alt, setAlt] = useState(() => String(editor.getAttributes('image').alt ?? ''));
  function apply(): void {
    editor.chain().focus().updateAttributes('image', { alt: alt.trim() }).run();
    onClose();
  }
  return (
    <Dialog title="Describe the picture" onClose={onClose} submit={{ label: 'Set the description', onSubmit: apply }}>
      <Input
        label="What it shows"
        hint="Read out to people who cannot see it."
        value={alt}
        onChange={({ target }) => setAlt(target.value)}
      />
    </Dialog>
  );
}
