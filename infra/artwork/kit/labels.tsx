import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Point } from './geometry.ts';
import { setLine, textWidth, UNITS_PER_EM, type Weight } from './lettering.ts';
import { tint, usePalette, type Tone } from './palette.ts';

type Anchor = 'start' | 'middle' | 'end';

const SHIFT: Record<Anchor, number> = { start: 0, middle: 0.5, end: 1 };

/** A phone shows a picture at about two thirds of its size; anything smaller could not be read there. */
const SMALLEST_TEXT = 14;

interface LabelProps {
  /** `y` is the middle of the line. */
  at: Point;
  text: string;
  size?: number;
  weight?: Weight;
  tone?: Tone;
  anchor?: Anchor;
  /** Drawing fails, rather than overlap, when the text is wider. */
  room?: number;
}

export function Label(props: LabelProps): ReactElement {
  const { at, text, size = 15, weight = 600, tone = 'text', anchor = 'middle', room = Infinity } = props;
  const palette = usePalette();
  const line = setLine(text, weight);
  const scale = size / UNITS_PER_EM;
  const width = line.width * scale;
  if (size < SMALLEST_TEXT) throw new Error(`"${text}" is set smaller than ${SMALLEST_TEXT}`);
  if (width > room) throw new Error(`"${text}" needs ${Math.ceil(width)} units and has ${Math.floor(room)}`);
  const origin = [at[0] - width * SHIFT[anchor], at[1] + size * 0.36].join(' ');
  return (
    <g fill={palette[tone]} transform={`matrix(${scale} 0 0 ${-scale} ${origin})`}>
      {line.glyphs.map(({ id, x }) => (
        <use key={x} href={`#${id}`} x={x} />
      ))}
    </g>
  );
}

interface IconProps {
  at: Point;
  icon: LucideIcon;
  size?: number;
  tone?: Tone;
}

export function Icon({ at: [x, y], icon: Drawing, size = 22, tone = 'text' }: IconProps): ReactElement {
  const stroke = usePalette()[tone];
  return <Drawing x={x - size / 2} y={y - size / 2} size={size} color={stroke} strokeWidth={size > 40 ? 1.4 : 1.8} />;
}

interface PillProps {
  at: Point;
  text: string;
  tone?: Tone;
  icon?: LucideIcon;
  anchor?: Anchor;
}

export function pillWidth(text: string, hasIcon = false): number {
  return textWidth(text, SMALLEST_TEXT) + (hasIcon ? 44 : 22);
}

export function Pill({ at: [x, y], text, tone = 'safe', icon, anchor = 'middle' }: PillProps): ReactElement {
  const palette = usePalette();
  const width = pillWidth(text, icon !== undefined);
  const left = x - width * SHIFT[anchor];
  const paint = { fill: tint(palette, tone), stroke: tint(palette, tone, 0.55) };
  return (
    <>
      <rect x={left} y={y - 13} width={width} height="26" rx="13" {...paint} />
      {icon && <Icon at={[left + 18, y]} icon={icon} size={16} tone={tone} />}
      <Label at={[left + width - 11, y]} text={text} size={SMALLEST_TEXT} tone={tone} anchor="end" />
    </>
  );
}
