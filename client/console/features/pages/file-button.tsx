import { useMutation } from '@tanstack/react-query';
import { FileUp, ImagePlus } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { Button } from '#client/console/ui/button.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { upload } from './text/bring-in.ts';

const KINDS = {
  picture: { route: '/media', accept: 'image/*', icon: ImagePlus },
  pdf: { route: '/attachments', accept: 'application/pdf,.pdf', icon: FileUp },
} as const;

type Props = {
  kind: keyof typeof KINDS;
  /** As in "Choose a cover". */
  noun: string;
  hasFile: boolean;
  error?: string | undefined;
  /** With the id of what was stored, or null once it is removed. */
  onChange: (id: string | null) => void;
};

export function FileButton({ kind, noun, hasFile, error, onChange }: Props): ReactNode {
  const { route, accept, icon } = KINDS[kind];
  const picker = useRef<HTMLInputElement>(null);
  const choose = useRef<HTMLButtonElement>(null);
  const store = useMutation({ mutationFn: (file: File) => upload(route, file), onSuccess: (id) => onChange(id) });
  const fault = store.error?.message ?? error;
  function remove(): void {
    onChange(null);
    choose.current?.focus();
  }
  return (
    <>
      {fault && <Notice tone="error">{fault}</Notice>}
      <div className="row">
        <Button ref={choose} icon={icon} busy={store.isPending} onClick={() => picker.current?.click()}>
          {store.isPending ? 'Uploading…' : hasFile ? `Change the ${noun}` : `Choose a ${noun}`}
        </Button>
        {hasFile && <Button variant="quiet" onClick={remove}>{`Remove the ${noun}`}</Button>}
      </div>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) store.mutate(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}
