import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Box, Point } from './geometry.ts';
import { Icon, Label, Pill, pillWidth } from './labels.tsx';
import { Stroke } from './links.tsx';
import { Dot, Mark, type Verdict } from './nodes.tsx';
import { tint, usePalette, type Tone } from './palette.ts';

interface PanelProps {
  box: Box;
  tone?: Tone;
  /** Adds a header, 42 units high. */
  title?: string;
  icon?: LucideIcon;
}

export function Panel({ box: [x, y, width, height], tone, title, icon }: PanelProps): ReactElement {
  const palette = usePalette();
  const frame = { x, y, width, height, rx: Math.min(14, height / 3.5) };
  const indent = icon ? 42 : 16;
  return (
    <>
      <rect {...frame} y={y + 4} fill={palette.shadow} opacity=".28" />
      <rect
        {...frame}
        fill={tone ? tint(palette, tone, 0.08) : palette.panel}
        stroke={tone ? tint(palette, tone, 0.7) : palette.line}
        strokeWidth="1.5"
      />
      {icon && <Icon at={[x + 24, y + 22]} icon={icon} size={19} tone={tone ?? 'safe'} />}
      {title && <Label at={[x + indent, y + 22]} text={title} weight={700} anchor="start" room={width - indent - 10} />}
      {title && <Stroke d={`M${x + 1} ${y + 42}h${width - 2}`} width={1} />}
    </>
  );
}

/** A browser or terminal window, whose title bar is 24 units high. */
export function Window({ box }: { box: Box }): ReactElement {
  const [x, y, width] = box;
  return (
    <>
      <Panel box={box} />
      <Stroke d={`M${x + 1} ${y + 24}h${width - 2}`} width={1} />
      {(['risk', 'warn', 'safe'] as const).map((tone, index) => (
        <Dot key={tone} at={[x + 16 + index * 12, y + 12.5]} tone={tone} r={3.2} />
      ))}
    </>
  );
}

/** A dashed boundary: an account, a cluster, a network. */
export function Zone({ box: [x, y, width, height], tone = 'muted', title }: Omit<PanelProps, 'icon'>): ReactElement {
  const colour = usePalette().fills[tone];
  const outline = { stroke: colour, strokeWidth: 1.5, strokeDasharray: '4 7' };
  return (
    <>
      <rect x={x} y={y} width={width} height={height} rx="18" fill={colour} fillOpacity=".07" {...outline} />
      {title && <Label at={[x + 16, y + 20]} text={title} size={14} tone={tone} anchor="start" room={width - 24} />}
    </>
  );
}

interface RowProps {
  /** The middle of the row's left edge. */
  at: Point;
  width: number;
  text: string;
  icon?: LucideIcon;
  tone?: Tone;
  status?: string;
  mark?: Verdict;
  /** Draws the row as a card of its own, 42 units high. */
  card?: boolean;
}

export function Row({
  at: [x, y],
  width,
  text,
  icon,
  tone = 'info',
  status,
  mark,
  card = false,
}: RowProps): ReactElement {
  const indent = icon ? 42 : 16;
  const reserved = (status ? pillWidth(status) + 16 : 0) + (mark ? 36 : 0) + 6;
  return (
    <>
      {card && <Panel box={[x, y - 21, width, 42]} tone={tone === 'risk' ? tone : undefined} />}
      {icon && <Icon at={[x + 23, y]} icon={icon} size={20} tone={tone} />}
      <Label at={[x + indent, y]} text={text} anchor="start" room={width - indent - reserved} />
      {status && <Pill at={[x + width - 10, y]} text={status} tone={tone} anchor="end" />}
      {mark && <Mark at={[x + width - 22, y]} verdict={mark} />}
    </>
  );
}

/** A plain rounded block: a bar of a chart, a cell of a matrix, a highlight behind a line. */
export function Block({
  box: [x, y, width, height],
  tone = 'muted',
  strength = 1,
}: {
  box: Box;
  tone?: Tone;
  strength?: number;
}): ReactElement {
  const fill = tint(usePalette(), tone, strength);
  return <rect x={x} y={y} width={width} height={height} rx={Math.min(5, width / 2, height / 2)} fill={fill} />;
}

interface LinesProps {
  at: Point;
  widths: number[];
  step?: number;
  tone?: Tone;
}

/** Stands for text that need not be read. */
export function Lines({ at: [x, y], widths, step = 16, tone = 'muted' }: LinesProps): ReactElement {
  return (
    <>
      {widths.map((width, index) => (
        <Block key={y + index * step} box={[x, y + index * step - 3, width, 6]} tone={tone} strength={0.5} />
      ))}
    </>
  );
}

export interface CodeLine {
  text: string;
  indent?: number;
  /** Highlights the whole line. */
  tone?: Tone;
}

export function Code({ at: [x, y], width, lines }: { at: Point; width: number; lines: CodeLine[] }): ReactElement {
  return (
    <>
      {lines.map(({ text, indent = 0, tone }, index) => {
        const middle = y + index * 28;
        const inset = 18 + indent * 18;
        return (
          <g key={middle}>
            {tone && <Block box={[x + 8, middle - 13, width - 16, 26]} tone={tone} strength={0.16} />}
            <Label
              at={[x + inset, middle]}
              text={text}
              tone={tone ?? 'muted'}
              anchor="start"
              room={width - inset - 12}
            />
          </g>
        );
      })}
    </>
  );
}
