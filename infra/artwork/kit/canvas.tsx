import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { glyphDefinitions } from './lettering.ts';
import { PaletteContext, type Palette } from './palette.ts';

export interface Canvas {
  /** The units that the scene is drawn in. */
  width: number;
  height: number;
  /** The file's intrinsic size, where it differs. */
  pixels?: { width: number; height: number };
  palette: Palette;
}

function Backdrop({ width, height, palette }: Canvas): ReactElement {
  return (
    <>
      <linearGradient id="backdrop" x2="1" y2="1">
        <stop stopColor={palette.backdrop[0]} />
        <stop offset="1" stopColor={palette.backdrop[1]} />
      </linearGradient>
      <radialGradient id="glow">
        <stop stopColor={palette.glow} stopOpacity=".2" />
        <stop offset="1" stopColor={palette.glow} stopOpacity="0" />
      </radialGradient>
      <pattern id="dots" width="24" height="24" patternUnits="userSpaceOnUse">
        <circle cx="12" cy="12" r="1" fill={palette.dots} />
      </pattern>
      {['backdrop', 'dots', 'glow'].map((paint) => (
        <rect key={paint} width={width} height={height} fill={`url(#${paint})`} />
      ))}
    </>
  );
}

/** Drops what only matters inside a web page, and digits that no screen can show. */
function compact(markup: string): string {
  return markup
    .replaceAll(/ (?:class|aria-hidden)="[^"]*"/g, '')
    .replaceAll(/(?<!^)<svg xmlns="[^"]*"/g, '<svg')
    .replaceAll(/><\/(?:use|path|rect|circle|ellipse|line|polyline|stop)>/g, '/>')
    .replaceAll(/\d+\.\d{6,}(?:e-\d+)?/g, (digits) => String(Number(Number(digits).toFixed(2))));
}

/** A complete SVG file that needs no font, style sheet or script. */
export function renderScene(scene: ReactNode, canvas: Canvas): string {
  const { width, height, palette, pixels = canvas } = canvas;
  const markup = renderToStaticMarkup(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={pixels.width}
      height={pixels.height}
      viewBox={`0 0 ${width} ${height}`}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <Backdrop {...canvas} />
      <PaletteContext value={palette}>{scene}</PaletteContext>
    </svg>,
  );
  const glyphs = glyphDefinitions(markup);
  return `${compact(markup).replace(/<\/svg>$/, glyphs ? `<defs>${glyphs}</defs></svg>` : '</svg>')}\n`;
}
