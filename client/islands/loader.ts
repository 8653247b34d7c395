import { afterLoad } from '#client/behaviours/moments.ts';
import { ISLAND_TAG } from './definition.ts';
import { fetchIsland } from './fetch-island.ts';

const SCRIPT_DEADLINE = 120_000;
/** A form never waits longer for its script than it would for one try at sending. */
const FORM_PATIENCE = 15_000;

function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** Wakes each island when the page is idle, or at the first touch. */
export function loadIslands(): void {
  const waking = new WeakMap<Element, Promise<void>>();
  const held = new WeakSet<HTMLFormElement>();
  let goesPlainly: HTMLFormElement | undefined;

  async function start(element: HTMLElement): Promise<void> {
    const hydrate = await within(SCRIPT_DEADLINE, fetchIsland(element));
    await hydrate();
    element.toggleAttribute('data-awake', true);
  }

  function wake(element: HTMLElement): Promise<void> {
    const attempt = waking.get(element) ?? start(element);
    waking.set(element, attempt);
    attempt.catch(() => waking.delete(element));
    return attempt;
  }

  // An element of its own wakes even in a block that is streamed late.
  customElements.define(
    ISLAND_TAG,
    class extends HTMLElement {
      connectedCallback(): void {
        const tryToWake = (): void => void succeeds(wake(this));
        for (const touch of ['pointerdown', 'focusin']) this.addEventListener(touch, tryToWake, { once: true });
        afterLoad(tryToWake);
      }
    },
  );

  async function sendOnceAwake(form: HTMLFormElement, island: HTMLElement, button: HTMLElement | null): Promise<void> {
    if (await succeeds(within(FORM_PATIENCE, wake(island)))) {
      if (form.isConnected) return form.requestSubmit(button);
      // Waking drew the island afresh. Only the same form may be sent, not one that has taken its place.
      const forms = [...island.querySelectorAll('form')];
      return forms
        .find((drawn) => drawn.method === form.method && drawn.dataset.draft === form.dataset.draft)
        ?.requestSubmit();
    }
    // The form works without its script. But with no signal, a plain post would end on the browser's error page.
    const hasSignal = await succeeds(
      within(FORM_PATIENCE, fetch('/robots.txt', { method: 'HEAD', cache: 'no-store' })),
    );
    form.querySelector('[data-no-signal]')?.toggleAttribute('hidden', hasSignal);
    if (!hasSignal) return;
    goesPlainly = form;
    form.requestSubmit(button);
    goesPlainly = undefined;
  }

  function holdUntilAwake(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    const island =
      form.closest<HTMLElement>(ISLAND_TAG) ??
      document.querySelector<HTMLElement>(`${ISLAND_TAG}[data-name="${form.dataset.opens}"]`);
    if (!island || island.hasAttribute('data-awake') || form === goesPlainly) return;
    event.preventDefault();
    event.stopPropagation();
    if (held.has(form)) return;
    held.add(form);
    form.ariaBusy = 'true';
    void sendOnceAwake(form, island, event.submitter).finally(() => {
      held.delete(form);
      form.ariaBusy = null;
    });
  }
  addEventListener('submit', holdUntilAwake, { capture: true });
}
