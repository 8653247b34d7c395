import { messages } from '#shared/messages.ts';

const MINUTE = 60_000;

/** Time left to register, rounded down so that it never promises more than there is. */
export function countdown(deadline: string, now: number, wording: 'list' | 'detail'): string {
  const left = Date.parse(deadline) - now;
  if (left < 0) return messages.events.registrationClosed;

  const text = messages.events.countdown[wording];
  const allMinutes = Math.floor(left / MINUTE);
  const days = Math.floor(allMinutes / (24 * 60));
  const hours = Math.floor(allMinutes / 60) % 24;
  const minutes = allMinutes % 60;
  if (days > 0) return text.days(days, hours);
  return hours > 0 ? text.hours(hours, minutes) : text.minutes(minutes);
}
