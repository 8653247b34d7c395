/**
 * Menus are native popovers, which open, and close on Escape or a click outside, without a script.
 * This adds closing when a link is followed or focus moves on.
 */
export function menus(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>('header [popovertarget]')) {
    const panel = button.popoverTargetElement;
    if (!(panel instanceof HTMLElement)) continue;
    const close = (): void => panel.hidePopover();
    const showState = (): void => void (button.ariaExpanded = String(panel.matches(':popover-open')));
    showState();
    panel.addEventListener('toggle', showState);
    panel.addEventListener('click', ({ target }) => (target as Element).closest('a') && close());
    addEventListener('focusin', ({ target }) => target !== button && !panel.contains(target as Node) && close());
  }
}
