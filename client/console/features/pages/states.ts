import type { Tone } from '#client/console/ui/states.tsx';
import type { ListedArticle } from '#shared/contracts/operator-content.ts';

export const ARTICLE_STATES: Record<ListedArticle['state'], [string, Tone]> = {
  published: ['Published', 'success'],
  scheduled: ['Scheduled', 'info'],
  unpublished: ['Taken down', 'neutral'],
  draft: ['Draft', 'warning'],
};
