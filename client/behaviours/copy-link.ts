/** Where the browser will not copy, the address is shown for copying by hand. */
export function copyLink(): void {
  const button = document.querySelector<HTMLElement>('[data-copy]');
  const { copy = '', done = '' } = button?.dataset ?? {};
  const say = (text: string): void => button?.nextElementSibling?.replaceChildren(text);
  button?.addEventListener('click', () => {
    say(copy);
    void navigator.clipboard?.writeText(copy).then(
      () => say(done),
      () => undefined,
    );
  });
}
