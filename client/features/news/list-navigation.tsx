import { ChevronLeft, ChevronRight } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import { Link } from '#client/ui/link.tsx';
import { useWords } from '#client/ui/words.ts';
import type { Category } from '#shared/contracts/answers.ts';
import { fill } from '#shared/rules/fill.ts';
import styles from './list-navigation.module.css';
import { type NewsFilter, newsListPath, pageSlots } from './news-paths.ts';

export function CategoryLinks({
  categories,
  current,
}: {
  categories: Category[];
  current: string | undefined;
}): ReactNode {
  const words = useWords('news');
  return (
    <nav aria-label={words.categories}>
      <ul className={styles.categories}>
        {[{ title: words.allCategories, slug: undefined }, ...categories].map(({ title, slug }) => (
          <li key={slug ?? ''}>
            <Link href={newsListPath({ page: 1, category: slug })} aria-current={slug === current || undefined}>
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Pagination({ filter, totalPages }: { filter: NewsFilter; totalPages: number }): ReactNode {
  const words = useWords('news');
  if (totalPages <= 1) return null;
  const { page } = filter;
  const pathTo = (target: number): string => newsListPath({ ...filter, page: target });
  const neighbor = (target: number, rel: string, label: ReactNode): ReactNode =>
    target >= 1 && target <= totalPages ? (
      <Link href={pathTo(target)} rel={rel} className={styles.neighbor}>
        {label}
      </Link>
    ) : (
      <span aria-disabled className={styles.neighbor}>
        {label}
      </span>
    );

  return (
    <nav aria-label={words.pagination} className={styles.pagination}>
      {neighbor(
        page - 1,
        'prev',
        <>
          <Icon of={ChevronLeft} size={18} />
          {words.previous}
        </>,
      )}
      <ol className={styles.numbers}>
        {pageSlots(page, totalPages).map((slot, index) =>
          slot === 'gap' ? (
            <li key={`gap-${index}`} aria-hidden>
              …
            </li>
          ) : (
            <li key={slot}>
              <Link
                href={pathTo(slot)}
                aria-label={fill(words.pageNumber, { number: slot })}
                aria-current={slot === page ? 'page' : undefined}
              >
                {slot}
              </Link>
            </li>
          ),
        )}
      </ol>
      {neighbor(
        page + 1,
        'next',
        <>
          {words.next}
          <Icon of={ChevronRight} size={18} />
        </>,
      )}
    </nav>
  );
}
