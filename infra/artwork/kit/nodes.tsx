import { Check, X, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Point } from './geometry.ts';
import { Icon, Label } from './labels.tsx';
import { tint, usePalette, type Tone } from './palette.ts';

export type Verdict = 'pass' | 'fail' | 'alert';

const VERDICT_TONES: Record<Verdict, Tone> = { pass: 'safe', fail: 'risk', alert: 'risk' };

/** Differs by shape as well as colour. */
export function Mark({ at: [x, y], verdict }: { at: Point; verdict: Verdict }): ReactElement {
  const palette = usePalette();
  const Drawing = verdict === 'pass' ? Check : X;
  return (
    <>
      <circle
        cx={x}
        cy={y}
        r="11"
        fill={palette.fills[VERDICT_TONES[verdict]]}
        stroke={palette.panel}
        strokeWidth="2"
      />
      {verdict === 'alert' ? (
        <path d={`M${x} ${y - 5}v5.5m0 4.4v.1`} stroke={palette.panel} strokeWidth="2.4" />
      ) : (
        <Drawing x={x - 6.5} y={y - 6.5} size={13} color={palette.panel} strokeWidth={3.6} />
      )}
    </>
  );
}

export function Dot({
  at: [x, y],
  tone,
  r = 5,
  halo = false,
}: {
  at: Point;
  tone: Tone;
  r?: number;
  halo?: boolean;
}): ReactElement {
  const fill = usePalette().fills[tone];
  return (
    <>
      {halo && <circle cx={x} cy={y} r={r * 2.2} fill={fill} opacity=".22" />}
      <circle cx={x} cy={y} r={r} fill={fill} />
    </>
  );
}

interface OrbitProps {
  at: Point;
  r: number;
  tone?: Tone;
  dashed?: boolean;
}

/** A faintly filled circle: a boundary, a range, one set of a Venn diagram. */
export function Orbit({ at: [x, y], r, tone = 'muted', dashed = false }: OrbitProps): ReactElement {
  const colour = usePalette().fills[tone];
  const outline = { stroke: colour, strokeOpacity: 0.6, strokeWidth: 1.5, strokeDasharray: dashed ? '4 7' : undefined };
  return <circle cx={x} cy={y} r={r} fill={colour} fillOpacity=".08" {...outline} />;
}

interface NodeProps {
  at: Point;
  icon: LucideIcon;
  tone?: Tone;
  label?: string;
  /** Which side the label goes on. */
  side?: 'below' | 'above' | 'left' | 'right';
  size?: number;
  round?: boolean;
  halo?: boolean;
  mark?: Verdict;
}

/** An asset, identity or step: an icon on a tile. */
export function Node(props: NodeProps): ReactElement {
  const { at, icon, tone = 'info', label, side = 'below', size = 52, round = false, halo = false, mark } = props;
  const palette = usePalette();
  const [x, y] = at;
  const half = size / 2;
  const reach = half + (halo ? 6 : 0);
  const tile = (grow: number): Record<string, number> => ({
    x: x - half - grow,
    y: y - half - grow,
    width: size + grow * 2,
    height: size + grow * 2,
    rx: (round ? half : size * 0.27) + grow,
  });
  const placements = {
    below: { at: [x, y + reach + 16] },
    above: { at: [x, y - reach - (mark ? 21 : 15)] },
    left: { at: [x - reach - 10, y], anchor: 'end' },
    right: { at: [x + reach + 10, y], anchor: 'start' },
  } as const;
  return (
    <>
      {halo ? (
        <rect {...tile(7)} fill={palette.fills[tone]} opacity=".17" />
      ) : (
        <rect {...tile(0)} y={y - half + 4} fill={palette.shadow} opacity=".3" />
      )}
      <rect {...tile(0)} fill={tint(palette, tone)} stroke={tint(palette, tone, 0.75)} strokeWidth="1.5" />
      <Icon at={at} icon={icon} size={size * 0.52} tone={tone} />
      {label && <Label text={label} {...placements[side]} />}
      {mark && (
        <Mark at={[x + half - (round ? size * 0.14 : 2), y - half + (round ? size * 0.14 : 2)]} verdict={mark} />
      )}
    </>
  );
}
