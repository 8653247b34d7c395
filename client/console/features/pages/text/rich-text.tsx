import { EditorContent, useEditor, type Editor } from '@tiptap/react';
import type { Transaction } from '@tiptap/pm/state';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from '#client/console/ui/button.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { Prose } from '#client/ui/prose.tsx';
import type { Block } from '#shared/contracts/editing.ts';
import type { Source, SourceFile } from '#shared/contracts/source.ts';
import { bringFile, bringHtml, type Brought } from './bring-in.ts';
import { editorExtensions } from './extensions.ts';
import { DescriptionDialog, LinkDialog } from './inline-dialogs.tsx';
import styles from './text.module.css';
import { Toolbar, type Request } from './toolbar.tsx';
import { sourceWriter } from './write-source.ts';

const ACCEPTED: Partial<Record<Request, string>> = { picture: 'image/*', pdf: '.pdf', word: '.docx' };
const COPY_KEY = crypto.getRandomValues(new Uint32Array(2)).join('');

type Props = { source: Source; blocks: Block[]; onChange: (change: Partial<Source>) => void };

function locate(files: Map<string, SourceFile>, reference: string): string {
  const id = files.get(reference)?.id ?? /^\/media\/([0-9a-f]{32})\//.exec(reference)?.[1];
  return id ? `/api/files/${id}` : reference;
}

/** `blocks` are those of `source` as it was opened. From then on the editor holds the text. */
export function RichText({ source, blocks, onChange }: Props): ReactNode {
  const [asked, setAsked] = useState<Request>();
  const [reading, setReading] = useState(0);
  const [remarks, setRemarks] = useState<{ tone: 'warning' | 'error'; texts: string[] }>();
  const [files] = useState(() => new Map(Object.entries(source.files)));
  const picker = useRef<HTMLInputElement>(null);

  /** Puts it where it was asked for, though the typing has gone on meanwhile. */
  async function bring(reads: (() => Promise<Brought>)[], at?: number): Promise<void> {
    let { from, to } = at === undefined ? editor.state.selection : { from: at, to: at };
    const follow = ({ transaction: { mapping } }: { transaction: Transaction }): void => {
      from = mapping.map(from);
      to = Math.max(from, mapping.map(to, -1));
    };
    editor.on('transaction', follow);
    setReading((count) => count + 1);
    setRemarks(undefined);
    const all: Brought = { nodes: [], files: {}, notes: [] };
    let tone: 'warning' | 'error' = 'warning';
    for (const read of reads) {
      try {
        const brought = await read();
        all.nodes.push(...brought.nodes);
        all.notes.push(...brought.notes);
        Object.assign(all.files, brought.files);
      } catch (error) {
        tone = 'error';
        all.notes.push(error instanceof Error ? error.message : String(error));
      }
    }
    editor.off('transaction', follow);
    setReading((count) => count - 1);
    if (all.notes.length > 0) setRemarks({ tone, texts: [...new Set(all.notes)] });
    const [first, second] = all.nodes;
    if (!first || editor.isDestroyed) return;
    for (const [name, file] of Object.entries(all.files)) files.set(name, file);
    editor
      .chain()
      .focus()
      .insertContentAt({ from, to }, (!second && first.type === 'paragraph' && first.content) || all.nodes)
      .run();
  }

  /** Says whether there was anything to take. */
  function take(given: File[], html: string, at?: number): boolean {
    const reads = given.map((file) => () => bringFile(file));
    if (reads.length === 0 && html) reads.push(() => bringHtml(html));
    if (reads.length > 0) void bring(reads, at);
    return reads.length > 0;
  }

  const [opening] = useState(() => ({
    extensions: editorExtensions((reference) => locate(files, reference), COPY_KEY),
    content: { type: 'doc', content: blocks.length > 0 ? blocks.map(({ node }) => node) : [{ type: 'paragraph' }] },
  }));
  const editor: Editor = useEditor({
    ...opening,
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': 'Text' },
      handlePaste(_view, { clipboardData: data }) {
        const html = data?.getData('text/html') ?? '';
        if (!data || editor.isActive('codeBlock') || html.includes('data-pm-slice')) return false;
        // Word also offers a picture of the text that was copied.
        const isText = html !== '' && data.getData('text/plain').trim() !== '';
        return take(isText ? [] : [...data.files], html);
      },
      handleDrop(view, { dataTransfer: data, clientX: left, clientY: top }) {
        if (!data || view.dragging) return false;
        return take([...data.files], data.getData('text/html'), view.posAtCoords({ left, top })?.pos);
      },
    },
  });

  const [write] = useState(() => sourceWriter(source.format, blocks, editor.state.doc));
  const report = useEffectEvent(() => {
    const text = write(editor.state.doc);
    if (text !== source.text.trimEnd()) onChange({ text, files: Object.fromEntries(files) });
  });
  useEffect(() => {
    const listener = (): void => report();
    editor.on('update', listener);
    return () => void editor.off('update', listener);
  }, [editor]);

  function request(what: Request): void {
    const accept = ACCEPTED[what];
    if (!accept || !picker.current) return setAsked(what);
    picker.current.accept = accept;
    picker.current.click();
  }

  const close = (): void => setAsked(undefined);
  return (
    <div className={styles.editor}>
      <div className={styles.top}>
        <Toolbar editor={editor} onRequest={request} />
        {reading > 0 && <Notice>Bringing it in…</Notice>}
        {remarks && (
          <Notice tone={remarks.tone} action={<Button onClick={() => setRemarks(undefined)}>Dismiss</Button>}>
            {remarks.texts.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </Notice>
        )}
      </div>
      <Prose className={styles.page}>
        <EditorContent editor={editor} />
      </Prose>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          take([...(target.files ?? [])], '');
          target.value = '';
        }}
      />
      {asked === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {asked === 'description' && <DescriptionDialog editor={editor} onClose={close} />}
    </div>
  );
}
