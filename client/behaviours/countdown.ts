import { countdown, type CountdownWords } from '#shared/rules/countdown.ts';
import { everySecond } from './clock.ts';

const shown = new WeakMap<Element, string>();

// Looked up afresh each time, since lists arrive late and are replaced.
function tick(now: number): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-until]')) {
    const afterwards = element.querySelector<HTMLTemplateElement>(':scope > template');
    if (afterwards && now > Date.parse(element.dataset.until ?? '')) element.replaceWith(afterwards.content);
  }
  for (const element of document.querySelectorAll<HTMLElement>('[data-countdown]')) {
    const text = countdown(
      element.dataset.countdown ?? '',
      now,
      JSON.parse(element.dataset.words ?? '') as CountdownWords,
    );
    // Compared with what was written, and not with what is there, which the browser may have translated.
    if (text !== (shown.get(element) ?? element.textContent)) element.textContent = text;
    shown.set(element, text);
  }
}

export function countdowns(): void {
  everySecond(tick);
}
