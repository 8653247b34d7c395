import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import {
  BetweenHorizontalEnd,
  BetweenVerticalEnd,
  Bold,
  Code,
  Columns3,
  FileText,
  FileUp,
  Grid2x2X,
  Heading2,
  Heading3,
  Highlighter,
  ImagePlus,
  Italic,
  Link,
  List,
  ListOrdered,
  Minus,
  Quote,
  Redo2,
  Rows3,
  SquareCode,
  Strikethrough,
  Subscript,
  Superscript,
  Table,
  TextCursorInput,
  Underline,
  Undo2,
  type IconNode,
} from 'lucide';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './text.module.css';

export type Request = 'link' | 'description' | 'picture' | 'pdf' | 'word';
type Tool = {
  label: string;
  icon: IconNode;
  does: Request | ((chain: ChainedCommands) => ChainedCommands);
  /** What is on while it is pressed. */
  active?: [name: string, attributes?: object];
  /** It is shown only there. */
  within?: string;
};

const mark = (label: string, icon: IconNode, name: string): Tool => ({
  label,
  icon,
  active: [name],
  does: (chain) => chain.toggleMark(name),
});
const heading = (label: string, icon: IconNode, level: 2 | 3): Tool => ({
  label,
  icon,
  active: ['heading', { level }],
  does: (chain) => chain.toggleHeading({ level }),
});

const TOOLS: Tool[] = [
  heading('Heading', Heading2, 2),
  heading('Subheading', Heading3, 3),
  mark('Bold', Bold, 'bold'),
  mark('Italic', Italic, 'italic'),
  mark('Underline', Underline, 'underline'),
  mark('Strike through', Strikethrough, 'strike'),
  mark('Highlight', Highlighter, 'highlight'),
  mark('Raised', Superscript, 'superscript'),
  mark('Lowered', Subscript, 'subscript'),
  mark('Code', Code, 'code'),
  { label: 'Link', icon: Link, does: 'link' },
  { label: 'Bulleted list', icon: List, active: ['bulletList'], does: (chain) => chain.toggleBulletList() },
  { label: 'Numbered list', icon: ListOrdered, active: ['orderedList'], does: (chain) => chain.toggleOrderedList() },
  { label: 'Quotation', icon: Quote, active: ['blockquote'], does: (chain) => chain.toggleBlockquote() },
  { label: 'Block of code', icon: SquareCode, active: ['codeBlock'], does: (chain) => chain.toggleCodeBlock() },
  { label: 'Dividing line', icon: Minus, does: (chain) => chain.setHorizontalRule() },
  { label: 'Table', icon: Table, does: (chain) => chain.insertTable() },
  { label: 'Picture', icon: ImagePlus, does: 'picture' },
  { label: 'PDF', icon: FileUp, does: 'pdf' },
  { label: 'Word document', icon: FileText, does: 'word' },
  { label: 'Undo', icon: Undo2, does: (chain) => chain.undo() },
  { label: 'Redo', icon: Redo2, does: (chain) => chain.redo() },
  { label: 'Describe the picture', icon: TextCursorInput, within: 'image', does: 'description' },
  { label: 'Add a row', icon: BetweenHorizontalEnd, within: 'table', does: (chain) => chain.addRowAfter() },
  { label: 'Add a column', icon: BetweenVerticalEnd, within: 'table', does: (chain) => chain.addColumnAfter() },
  { label: 'Delete the row', icon: Rows3, within: 'table', does: (chain) => chain.deleteRow() },
  { label: 'Delete the column', icon: Columns3, within: 'table', does: (chain) => chain.deleteColumn() },
  { label: 'Delete the table', icon: Grid2x2X, within: 'table', does: (chain) => chain.deleteTable() },
];

/** One stop for Tab, and the arrow keys move within it. */
export function Toolbar({ editor, onRequest }: { editor: Editor; onRequest: (request: Request) => void }): ReactNode {
  const states = useEditorState({
    editor,
    selector: ({ editor: now }) =>
      TOOLS.map(({ active, within }) => ({
        isShown: !within || now.isActive(within),
        isOn: active && now.isActive(...active),
      })),
  });
  const [focused, setFocused] = useState(0);
  const stop = states[focused]?.isShown ? focused : 0;

  function move(event: KeyboardEvent<HTMLElement>): void {
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const at = buttons.findIndex((button) => button === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to)?.focus();
  }

  return (
    <div role="toolbar" aria-label="Formatting" tabIndex={-1} className={styles.toolbar} onKeyDown={move}>
      {TOOLS.map(
        ({ label, icon, does, within }, index) =>
          states[index]?.isShown && (
            <button
              key={label}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={states[index].isOn}
              tabIndex={index === stop ? 0 : -1}
              onFocus={() => setFocused(index)}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => (typeof does === 'string' ? onRequest(does) : does(editor.chain().focus()).run())}
            >
              <Icon of={icon} size={17} />
              {within && label}
            </button>
          ),
      )}
    </div>
  );
}
