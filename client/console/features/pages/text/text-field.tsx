import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '#client/console/ui/button.tsx';
import { TextArea } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loading, Notice } from '#client/console/ui/states.tsx';
import type { Block } from '#shared/contracts/editing.ts';
import type { Source } from '#shared/contracts/source.ts';
import { readBlocks } from './bring-in.ts';
import type { RichText } from './rich-text.tsx';
import styles from './text.module.css';

type Props = { source: Source; onChange: (change: Partial<Source>) => void };
type Opened = { Editor: typeof RichText; blocks: Block[] };

function Formatted({ source, onChange }: Props): ReactNode {
  const [opened, setOpened] = useState<Opened | Error>();
  const open = useEffectEvent(() => Promise.all([import('./rich-text.tsx'), readBlocks(source)]));
  useEffect(() => {
    open().then(
      ([{ RichText: Editor }, blocks]) => setOpened({ Editor, blocks }),
      (error: Error) => setOpened(error),
    );
  }, []);
  if (opened instanceof Error)
    return (
      <Notice tone="error">{`The editor could not be opened. ${opened.message} You can go on under “Source”.`}</Notice>
    );
  return opened ? <opened.Editor source={source} blocks={opened.blocks} onChange={onChange} /> : <Loading />;
}

export function TextField({
  source,
  error,
  title = 'Text',
  onChange,
}: Props & { error: string | undefined; title?: string }): ReactNode {
  const [showsSource, setShowsSource] = useState(false);
  const toggle = (
    <Button variant="quiet" onClick={() => setShowsSource(!showsSource)}>
      {showsSource ? 'Back to the editor' : 'Source'}
    </Button>
  );
  return (
    <Panel title={title} actions={toggle}>
      {error && <Notice tone="error">{error}</Notice>}
      {showsSource ? (
        <div className={styles.source}>
          <TextArea
            label={source.format === 'html' ? 'The text as HTML' : 'The text as Markdown'}
            rows={24}
            spellCheck={false}
            value={source.text}
            onChange={({ target }) => onChange({ text: target.value })}
          />
        </div>
      ) : (
        <Formatted source={source} onChange={onChange} />
      )}
    </Panel>
  );
}
