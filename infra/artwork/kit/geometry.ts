export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

/** The point at `radius` from `centre`, with degrees running clockwise from twelve o'clock. */
export function polar([x, y]: Point, radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

export function arc(centre: Point, radius: number, from: number, to: number): string {
  const large = to - from > 180 ? 1 : 0;
  return `M${polar(centre, radius, from).join(' ')}A${radius} ${radius} 0 ${large} 1 ${polar(centre, radius, to).join(' ')}`;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map((point) => point.join(' ')).join('L')}`;
}

export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to[0] - from[0], to[1] - from[1]);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Cell positions, row by row. */
export function grid([x, y]: Point, columns: number, rows: number, [stepX, stepY]: Point): Point[] {
  return range(columns * rows).map((index) => [x + (index % columns) * stepX, y + Math.floor(index / columns) * stepY]);
}

/** Looks random between 0 and 1, but is the same on every run, so redrawing changes no file. */
export function scatter(seed: number): number {
  let hash = Math.imul(seed + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}
