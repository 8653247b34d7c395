import type { ReactElement } from 'react';
import { LOGO_MARK } from '#shared/logo-mark.ts';
import type { Point } from '../kit/geometry.ts';
import { DARK } from '../kit/palette.ts';

const MARK_GRID = 32;

export function LogoMark({ at: [x, y], size }: { at: Point; size: number }): ReactElement {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / MARK_GRID})`;
  return <path d={LOGO_MARK} fill={DARK.safe} fillRule="evenodd" transform={transform} />;
}
