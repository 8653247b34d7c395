import type { IconNode } from 'lucide';
import { createElement, type ReactNode } from 'react';
import { classNames } from './class-names.ts';

type IconProps = {
  of: IconNode;
  size?: number;
  strokeWidth?: number;
  className?: string;
  /** Its place, inside another drawing. */
  x?: number;
  y?: number;
  color?: string;
};

/** Draws one of lucide's icons, as a decoration. The components of `lucide-react` took a tenth of a page's render. */
export function Icon({
  of,
  size = 24,
  strokeWidth = 2,
  className,
  x,
  y,
  color = 'currentColor',
}: IconProps): ReactNode {
  return (
    <svg
      aria-hidden
      x={x}
      y={y}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke={color}
      strokeWidth={strokeWidth}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={classNames('icon', className)}
    >
      {/* oxlint-disable-next-line react/no-array-index-key -- an icon's shapes never change places */}
      {of.map(([tag, attributes], key) => createElement(tag, { key, ...attributes }))}
    </svg>
  );
}
