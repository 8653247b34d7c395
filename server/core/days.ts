import { fromWallClock } from '#shared/rules/dates.ts';

/** `day` is such as 2027-03-10. */
export const startOfDay = (day: string, timeZone: string): Date => fromWallClock(`${day}T00:00:00`, timeZone);

/** The first instant of the day after. */
export const endOfDay = (day: string, timeZone: string): Date =>
  new Date(fromWallClock(`${day}T23:59:59`, timeZone).getTime() + 1000);
