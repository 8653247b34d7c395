import { readAttribution } from '#shared/contracts/attribution.ts';

let arrivedWith = '';

/** Called on arrival: the `utm_*` values leave the address bar with the first click. */
export function rememberAttribution(search: string): void {
  arrivedWith = new URLSearchParams(readAttribution(search)).toString();
}

export function visitAttribution(): string {
  return arrivedWith;
}
