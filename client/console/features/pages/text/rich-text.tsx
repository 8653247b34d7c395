import { Editor, EditorContent } from '@tiptap/react';
import type { Transaction } from '@tiptap/pm/state';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from '#client/console/ui/button.tsx';
import { Loading, Notice } from '#client/console/ui/states.tsx';
import { Prose } from '#client/ui/prose.tsx';
import type { Block } from '#shared/contracts/editing.ts';
import type { Source } from '#shared/contracts/source.ts';
import { bringFile, bringHtml, type Brought } from './bring-in.ts';
import { editorExtensions } from './extensions.ts';
import { DescriptionDialog, LinkDialog } from './inline-dialogs.tsx';
import styles from './text.module.css';
import { Toolbar, type Request } from './toolbar.tsx';
import { sourceWriter } from './write-source.ts';

const ACCEPTED: Partial<Record<Request, string>> = { picture: 'image/*', pdf: '.pdf', word: '.docx' };
const COPY_KEY = crypto.getRandomValues(new Uint32Array(2)).join('');

type Props = { source: Source; blocks: Block[]; onChange: (change: Partial<Source>) => void };

function locate(files: Source['files'], reference: string): string {
  const id = Object.hasOwn(files, reference) ? files[reference]?.id : /^\/media\/([0-9a-f]{32})\//.exec(reference)?.[1];
  return id ? `/api/files/${id}` : reference;
}

/** `blocks` are those of `source` as it was opened. From then on the editor holds the text. */
export function RichText({ source, blocks, onChange }: Props): ReactNode {
  const [editor, setEditor] = useState<Editor>();
  const [asked, setAsked] = useState<Request>();
  const [reading, setReading] = useState(0);
  const [remarks, setRemarks] = useState<{ tone: 'warning' | 'error'; texts: string[] }>();
  const files = useRef(source.files);
  const picker = useRef<HTMLInputElement>(null);

  /** Puts it where it was asked for, though the typing has gone on meanwhile. */
  async function bring(into: Editor, reads: (() => Promise<Brought>)[], at?: number): Promise<void> {
    let { from, to } = at === undefined ? into.state.selection : { from: at, to: at };
    const follow = ({ transaction: { mapping } }: { transaction: Transaction }): void => {
      from = mapping.map(from);
      to = Math.max(from, mapping.map(to, -1));
    };
    into.on('transaction', follow);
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
    into.off('transaction', follow);
    setReading((count) => count - 1);
    if (all.notes.length > 0) setRemarks({ tone, texts: [...new Set(all.notes)] });
    const [first, second] = all.nodes;
    if (!first || into.isDestroyed) return;
    files.current = { ...files.current, ...all.files };
    into
      .chain()
      .focus()
      .insertContentAt({ from, to }, (!second && first.type === 'paragraph' && first.content) || all.nodes)
      .run();
  }

  const bringFiles = (into: Editor, given: FileList, at?: number): void =>
    void bring(
      into,
      [...given].map((file) => () => bringFile(file)),
      at,
    );
  const report = useEffectEvent((text: string) => onChange({ text, files: files.current }));

  const open = useEffectEvent((): Editor => {
    const opened: Editor = new Editor({
      extensions: editorExtensions((reference) => locate(files.current, reference), COPY_KEY),
      content: { type: 'doc', content: blocks.length > 0 ? blocks.map(({ node }) => node) : [{ type: 'paragraph' }] },
      editorProps: {
        attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': 'Text' },
        handlePaste(_view, { clipboardData: data }) {
          if (!data || opened.isActive('codeBlock')) return false;
          const html = data.getData('text/html');
          if (html.includes('data-pm-slice')) return false;
          // Word also offers a picture of the text that was copied.
          if (data.files.length > 0 && !(html && data.getData('text/plain').trim())) bringFiles(opened, data.files);
          else if (html) void bring(opened, [() => bringHtml(html)]);
          return html !== '' || data.files.length > 0;
        },
        handleDrop(view, { dataTransfer: data, clientX, clientY }) {
          if (!data || view.dragging) return false;
          const [at, html] = [view.posAtCoords({ left: clientX, top: clientY })?.pos, data.getData('text/html')];
          if (data.files.length > 0) bringFiles(opened, data.files, at);
          else if (html) void bring(opened, [() => bringHtml(html)], at);
          return html !== '' || data.files.length > 0;
        },
      },
    });
    const write = sourceWriter(source.format, blocks, opened.state.doc);
    let written = write(opened.state.doc);
    return opened.on('update', () => {
      const text = write(opened.state.doc);
      if (text !== written) report(text);
      written = text;
    });
  });
  useEffect(() => {
    const opened = open();
    setEditor(opened);
    return () => opened.destroy();
  }, []);

  function request(what: Request): void {
    const accept = ACCEPTED[what];
    if (!accept || !picker.current) return setAsked(what);
    picker.current.accept = accept;
    picker.current.click();
  }

  if (!editor) return <Loading />;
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
          if (target.files) bringFiles(editor, target.files);
          target.value = '';
        }}
      />
      {asked === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {asked === 'description' && <DescriptionDialog editor={editor} onClose={close} />}
    </div>
  );
}
