import { createContext, use } from 'react';

/** Colour carries meaning: risk is coral, warn is amber, safe is the brand's teal and info is blue. */
export type Tone = 'risk' | 'warn' | 'safe' | 'info' | 'muted' | 'text';

export type Palette = Record<Tone, string> & {
  backdrop: readonly [from: string, to: string];
  glow: string;
  dots: string;
  panel: string;
  line: string;
  shadow: string;
  /** Fills are brighter than the same tone's text, which has to stay readable on a light panel. */
  fills: Record<Tone, string>;
};

export const DARK: Palette = {
  backdrop: ['#0c182c', '#14305a'],
  glow: '#2dd4bf',
  dots: '#2a4165',
  panel: '#152844',
  line: '#35527c',
  shadow: '#040a14',
  text: '#eef4fb',
  muted: '#a5b8d2',
  safe: '#2dd4bf',
  risk: '#ff8571',
  warn: '#f5a524',
  info: '#7cb4ff',
  fills: { text: '#eef4fb', muted: '#6f89ad', safe: '#2dd4bf', risk: '#f4664f', warn: '#f5a524', info: '#62a3fb' },
};

export const LIGHT: Palette = {
  backdrop: ['#f1f5fa', '#dcefee'],
  glow: '#ffffff',
  dots: '#c3d2df',
  panel: '#ffffff',
  line: '#c8d5e3',
  shadow: '#9db4c6',
  text: '#0b1526',
  muted: '#4a5a70',
  safe: '#0f766e',
  risk: '#bf3520',
  warn: '#8f5400',
  info: '#1f5cba',
  fills: { text: '#0b1526', muted: '#8a9bb2', safe: '#14a394', risk: '#f4664f', warn: '#f5a524', info: '#4a8df0' },
};

export const PaletteContext = createContext<Palette>(LIGHT);

export function usePalette(): Palette {
  return use(PaletteContext);
}

/** Blends two #rrggbb colours; `share` is how much of the first is kept. */
export function mix(colour: string, base: string, share: number): string {
  const channel = (hex: string, offset: number): number => Number.parseInt(hex.slice(offset, offset + 2), 16);
  const blended = [1, 3, 5].map((at) => Math.round(channel(colour, at) * share + channel(base, at) * (1 - share)));
  return `#${blended.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** An opaque wash of a tone, so that a shape hides the links that run beneath it. */
export function tint(palette: Palette, tone: Tone, share = 0.14): string {
  return mix(palette.fills[tone], palette.panel, share);
}
