import { useEffect, useRef, useState, type ComponentProps } from 'react';
import { usePage } from '#client/renderer/page-context.ts';
import { useHydrated } from '#client/ui/use-hydrated.ts';

type Menu = { button: ComponentProps<'button'>; panel: ComponentProps<'div'> };

/**
 * A native popover, so that it opens, and closes on Escape or a click outside, without JavaScript.
 * The script adds closing when a link is followed or focus moves on.
 */
export function useMenu(name: string): Menu {
  const id = `menu-${name.toLowerCase()}`;
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const hydrated = useHydrated();
  const { pathname } = usePage();

  useEffect(() => {
    const element = panel.current;
    if (!element?.hidePopover) return undefined;
    const close = (): void => element.hidePopover();
    const readState = (): void => setOpen(element.matches(':popover-open'));
    const closeAfterLink = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('a')) close();
    };
    const closeWhenLeft = ({ target }: Event): void => {
      if (target instanceof Node && target !== button.current && !element.contains(target)) close();
    };

    // It may have been opened before hydration.
    readState();
    const listening = new AbortController();
    element.addEventListener('toggle', readState, listening);
    element.addEventListener('click', closeAfterLink, listening);
    document.addEventListener('focusin', closeWhenLeft, listening);
    return () => {
      listening.abort();
      close();
    };
  }, [pathname]);

  return {
    // Until hydration the browser reports the state itself, which a fixed attribute would override.
    button: { ref: button, popoverTarget: id, 'aria-expanded': hydrated ? open : undefined },
    panel: { ref: panel, id, popover: 'auto' },
  };
}
