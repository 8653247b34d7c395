export type NewsFilter = { page: number; category?: string | undefined };

export function newsListPath({ page, category }: NewsFilter): string {
  const query = new URLSearchParams();
  if (category) query.set('category', category);
  if (page > 1) query.set('page', String(page));
  const search = query.toString();
  return search ? `/news?${search}` : '/news';
}

export function articlePath(slug: string): string {
  return `/news/${encodeURIComponent(slug)}`;
}

const MOST_SLOTS = 7;

/** The numbers to link: the first, the last and those around `page`, in no more slots than fit a phone. */
export function pageSlots(page: number, totalPages: number): (number | 'gap')[] {
  const run = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);
  if (totalPages <= MOST_SLOTS) return run(1, totalPages);
  if (page <= 4) return [...run(1, 5), 'gap', totalPages];
  if (page >= totalPages - 3) return [1, 'gap', ...run(totalPages - 4, 5)];
  return [1, 'gap', ...run(page - 1, 3), 'gap', totalPages];
}
