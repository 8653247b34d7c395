// The address holds the view: which record, and the filters, search and page.
import { useLocation, useNavigate, useParams } from '@tanstack/react-router';

export function useParam(name: string): string {
  const params: Partial<Record<string, string>> = useParams({ strict: false });
  return params[name] ?? '';
}

export type View = Partial<Record<string, string>>;

/** A change to anything but `page` goes back to the first page. Only a change of page is a step for Back. */
export function useView(): [View, (change: View) => void] {
  const view: View = Object.fromEntries(new URLSearchParams(useLocation({ select: ({ searchStr }) => searchStr })));
  const navigate = useNavigate();
  function change(changes: View): void {
    const isPaging = 'page' in changes;
    void navigate({
      to: '.',
      search: (now: View) => ({ ...now, page: undefined, ...changes }),
      replace: !isPaging,
      resetScroll: isPaging,
    });
  }
  return [view, change];
}
