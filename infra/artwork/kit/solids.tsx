import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { polar, polyline, range, type Point } from './geometry.ts';
import { Icon } from './labels.tsx';
import { tint, usePalette, type Tone } from './palette.ts';

interface SolidProps {
  at: Point;
  tone?: Tone;
  /** Half the width. */
  r?: number;
  icon?: LucideIcon;
}

/** An isometric box, placed by the centre of its top face: a machine when tall, a layer when thin. */
export function Prism({
  at: [x, y],
  tone = 'info',
  r = 30,
  height = r * 1.1,
  slope = 0.5,
  icon,
}: SolidProps & { height?: number; slope?: number }): ReactElement {
  const palette = usePalette();
  const rise = r * slope;
  const side = (direction: number): string =>
    `M${x} ${y + rise}l${direction * r} ${-rise}v${height}l${-direction * r} ${rise}z`;
  return (
    <>
      <g stroke={tint(palette, tone, 0.85)} strokeWidth="1.5">
        <path d={side(-1)} fill={tint(palette, tone, 0.18)} />
        <path d={side(1)} fill={tint(palette, tone, 0.42)} />
        <path
          d={`M${x - r} ${y}l${r} ${-rise}l${r} ${rise}l${-r} ${rise}z`}
          fill={tint(palette, tone, height < r / 3 ? 0.13 : 0.28)}
        />
      </g>
      {icon && (
        <g transform={`translate(${x - r / 2} ${y + rise / 2 + height / 2}) matrix(1 ${slope} 0 1 0 0)`}>
          <Icon at={[0, 0]} icon={icon} size={r * 0.6} />
        </g>
      )}
    </>
  );
}

/** A database or a disk, placed by the centre of its top face. */
export function Cylinder({
  at: [x, y],
  tone = 'info',
  r = 34,
  bands = 3,
  band = r * 0.55,
}: Omit<SolidProps, 'icon'> & { bands?: number; band?: number }): ReactElement {
  const palette = usePalette();
  const rise = r * 0.34;
  return (
    <g stroke={tint(palette, tone, 0.85)} strokeWidth="1.5">
      {range(bands).map((index) => (
        <path
          key={index}
          d={`M${x - r} ${y + index * band}v${band}a${r} ${rise} 0 0 0 ${r * 2} 0v${-band}a${r} ${rise} 0 0 1 ${-r * 2} 0`}
          fill={tint(palette, tone, 0.16 + index * 0.07)}
        />
      ))}
      <ellipse cx={x} cy={y} rx={r} ry={rise} fill={tint(palette, tone, 0.42)} />
    </g>
  );
}

export function Hexagon({ at, tone = 'safe', r = 22, icon }: SolidProps): ReactElement {
  const palette = usePalette();
  const outline = `${polyline(range(6).map((corner) => polar(at, r, corner * 60)))}z`;
  return (
    <>
      <path d={outline} fill={tint(palette, tone, 0.18)} stroke={tint(palette, tone, 0.85)} strokeWidth="1.5" />
      {icon && <Icon at={at} icon={icon} size={r * 0.95} tone={tone} />}
    </>
  );
}

/** Outlines are drawn about the origin, 100 units wide. */
const SILHOUETTES = {
  cloud: 'M-27 30a23 23 0 0 1-3-45.8a29 29 0 0 1 56.5-2.1a24 24 0 0 1-.5 47.9z',
  shield: 'M0-58c14 10 30 15 50 16v38c0 32-20 52-50 64c-30-12-50-32-50-64v-38c20-1 36-6 50-16z',
  sheet: 'M-42-64h62l30 30v90a8 8 0 0 1-8 8h-84a8 8 0 0 1-8-8v-112a8 8 0 0 1 8-8zM20-64v22a8 8 0 0 0 8 8h22',
} as const;

export function Silhouette({
  shape,
  at,
  tone = 'safe',
  r = 50,
  icon,
}: SolidProps & { shape: keyof typeof SILHOUETTES }): ReactElement {
  const palette = usePalette();
  const scale = r / 50;
  return (
    <>
      <path
        d={SILHOUETTES[shape]}
        transform={`translate(${at.join(' ')}) scale(${scale})`}
        fill={tint(palette, tone)}
        stroke={tint(palette, tone, 0.85)}
        strokeWidth={1.75 / scale}
      />
      {icon && <Icon at={at} icon={icon} size={r * (shape === 'cloud' ? 0.66 : 0.95)} tone={tone} />}
    </>
  );
}

export function Magnifier({ at, r = 40, tone = 'safe' }: Omit<SolidProps, 'icon'>): ReactElement {
  const palette = usePalette();
  return (
    <g stroke={palette.fills[tone]}>
      <circle cx={at[0]} cy={at[1]} r={r} fill={tint(palette, tone, 0.1)} strokeWidth="4" />
      <path d={polyline([polar(at, r + 4, 135), polar(at, r * 1.6, 135)])} strokeWidth="9" />
    </g>
  );
}
