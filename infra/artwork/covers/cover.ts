import type { ReactElement } from 'react';
import type { Canvas } from '../kit/canvas.tsx';
import { DARK, LIGHT, type Palette } from '../kit/palette.ts';

/** Covers sit side by side in lists, so each takes one of several backdrops. */
const BACKDROPS = {
  ink: DARK,
  teal: { ...DARK, backdrop: ['#0b1a2b', '#0c5554'], dots: '#24585f' },
  blue: { ...DARK, backdrop: ['#0e1f42', '#1b4796'], glow: '#7cb4ff', dots: '#33569a' },
  violet: { ...DARK, backdrop: ['#141a3a', '#40308a'], glow: '#a99bff', dots: '#463f86' },
  amber: { ...DARK, backdrop: ['#0d1729', '#33302e'], glow: '#f5a524', dots: '#414552' },
  coral: { ...DARK, backdrop: ['#12172b', '#56233a'], glow: '#f4664f', dots: '#55344c' },
  mint: { ...LIGHT, backdrop: ['#eaf8f5', '#b9e6df'], dots: '#a3cfc9' },
  sky: { ...LIGHT, backdrop: ['#edf4fd', '#c2d9f7'], dots: '#adc4e4' },
  sand: { ...LIGHT, backdrop: ['#fdf6ea', '#f7ddb9'], dots: '#e2c9a3' },
} satisfies Record<string, Palette>;

export interface Cover {
  scene: ReactElement;
  canvas: Canvas;
}

/** Scenes have no labels, and keep their subject between y = 20 and 250, which a 1200x630 crop leaves whole. */
export function cover(backdrop: keyof typeof BACKDROPS, scene: ReactElement): Cover {
  return {
    scene,
    canvas: { width: 480, height: 270, pixels: { width: 1600, height: 900 }, palette: BACKDROPS[backdrop] },
  };
}
