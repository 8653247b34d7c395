import type { ReactElement } from 'react';
import { arc, polyline, range, type Box, type Point } from './geometry.ts';
import { Stroke, Wash } from './links.tsx';
import { Dot } from './nodes.tsx';
import type { Tone } from './palette.ts';
import { Block } from './panels.tsx';

interface RingProps {
  at: Point;
  r: number;
  /** From 0 to 1. */
  share: number;
  tone?: Tone;
  /** Degrees of the whole scale: less than a full turn makes a gauge. */
  sweep?: number;
}

export function Ring({ at, r, share, tone = 'safe', sweep = 359.9 }: RingProps): ReactElement {
  const start = sweep > 359 ? 0 : -sweep / 2;
  return (
    <>
      <Stroke d={arc(at, r, start, start + sweep)} width={r / 4.5} />
      <Stroke d={arc(at, r, start, start + sweep * share)} width={r / 4.5} tone={tone} />
    </>
  );
}

/** An area chart of values from 0 to 1. It has no scale: the pictures show shapes, not measurements. */
export function Trend({
  box: [x, y, width, height],
  values,
  tone = 'safe',
}: {
  box: Box;
  values: number[];
  tone?: Tone;
}): ReactElement {
  const line = polyline(
    values.map((value, index) => [x + (index * width) / (values.length - 1), y + height * (1 - value)]),
  );
  return (
    <>
      {range(4).map((rule) => (
        <Stroke key={rule} d={`M${x} ${y + (rule * height) / 3}h${width}`} width={0.75} />
      ))}
      <Wash d={`${line}V${y + height}H${x}z`} tone={tone} />
      <Stroke d={line} tone={tone} width={2.5} />
    </>
  );
}

export function Meter({
  at: [x, y],
  width,
  share,
  tone = 'safe',
}: {
  at: Point;
  width: number;
  share: number;
  tone?: Tone;
}): ReactElement {
  return (
    <>
      <Block box={[x, y - 5, width, 10]} strength={0.25} />
      <Block box={[x, y - 5, width * share, 10]} tone={tone} />
    </>
  );
}

/** A switch that is on. */
export function Toggle({ at: [x, y], tone }: { at: Point; tone: Tone }): ReactElement {
  return (
    <>
      <Wash d={`M${x - 10} ${y - 12}h20a12 12 0 0 1 0 24h-20a12 12 0 0 1 0-24`} tone={tone} opacity={0.28} />
      <Dot at={[x + 10, y]} r={9} tone={tone} />
    </>
  );
}

/** A fully connected neural network, centred on `at`, with the given number of units in each layer. */
export function Network({
  at: [x, y],
  layers,
  step: [stepX, stepY],
  tone = 'safe',
}: {
  at: Point;
  layers: number[];
  step: Point;
  tone?: Tone;
}): ReactElement {
  const columns = layers.map((count, layer) =>
    range(count).map((unit): Point => [
      x + (layer - (layers.length - 1) / 2) * stepX,
      y + (unit - (count - 1) / 2) * stepY,
    ]),
  );
  const wires = columns.flatMap((column, layer) =>
    column.flatMap((from) => (columns[layer + 1] ?? []).map((to) => polyline([from, to]))),
  );
  return (
    <>
      <g opacity=".45">
        <Stroke d={wires.join('')} tone={tone} width={1} />
      </g>
      {columns.flat().map((unit) => (
        <Dot key={unit.join()} at={unit} r={stepY / 6.5} tone={tone} halo />
      ))}
    </>
  );
}
