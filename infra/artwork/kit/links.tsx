import type { ReactElement } from 'react';
import { polyline, towards, type Point } from './geometry.ts';
import { usePalette, type Tone } from './palette.ts';

interface StrokeStyle {
  /** Without one, the quiet colour of rules and borders. */
  tone?: Tone;
  dashed?: boolean;
  width?: number;
}

export function Stroke({ d, tone, dashed = false, width = 2 }: StrokeStyle & { d: string }): ReactElement {
  const palette = usePalette();
  const stroke = tone ? palette.fills[tone] : palette.line;
  return <path d={d} stroke={stroke} strokeWidth={width} strokeDasharray={dashed ? '4 7' : undefined} />;
}

interface LinkProps extends StrokeStyle {
  from: Point;
  to: Point;
  /** Makes an S-curve that leaves and arrives along this axis. */
  curve?: 'x' | 'y';
  /** Stops a straight link short at both ends, so that it can be given the centres of two nodes. */
  gap?: number;
  arrow?: boolean;
}

function controlPoints(from: Point, to: Point, curve: LinkProps['curve']): [Point, Point] {
  const [midX, midY] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const control = ([x, y]: Point): Point => [curve === 'y' ? x : midX, curve === 'x' ? y : midY];
  return [control(from), control(to)];
}

function arrowhead(tip: Point, behind: Point): string {
  const [x, y] = towards(tip, behind, 7);
  const [acrossX, acrossY] = [(y - tip[1]) * 0.75, (tip[0] - x) * 0.75];
  return polyline([[x + acrossX, y + acrossY], tip, [x - acrossX, y - acrossY]]);
}

export function Link({ from, to, curve, gap = 0, arrow = false, ...style }: LinkProps): ReactElement {
  const [start, end] = [towards(from, to, gap), towards(to, from, gap)];
  const [first, second] = controlPoints(start, end, curve);
  const d = curve ? `M${start.join(' ')}C${[...first, ...second, ...end].join(' ')}` : polyline([start, end]);
  const width = style.width ?? (style.tone === 'risk' ? 2.5 : 2);
  return (
    <>
      <Stroke d={d} {...style} width={width} />
      {arrow && <Stroke d={arrowhead(end, second)} tone={style.tone} width={width} />}
    </>
  );
}

/** Arrows from each stop to the next. */
export function Route({ stops, gap = 36, ...style }: StrokeStyle & { stops: Point[]; gap?: number }): ReactElement {
  return (
    <>
      {stops.map((from, index) => {
        const to = stops[index + 1];
        return to && <Link key={from.join()} from={from} to={to} gap={gap} arrow {...style} />;
      })}
    </>
  );
}

/** A translucent area: a scanner's beam, a funnel, a highlighted span of a chart. */
export function Wash({ d, tone, opacity = 0.14 }: { d: string; tone: Tone; opacity?: number }): ReactElement {
  return <path d={d} fill={usePalette().fills[tone]} opacity={opacity} />;
}
