import type { Copy } from '../copy.ts';
import { advisory } from './advisory.ts';
import { eventsPage, eventsTeaser } from './events.ts';
import { home } from './home.ts';
import { layout } from './layout.ts';
import { managedSecurity } from './managed-security.ts';
import { news } from './news.ts';
import { partner } from './partner.ts';
import { privacy } from './privacy.ts';
import { risks } from './risks.ts';
import { SOLUTION_PAGES } from './solutions/all-pages.ts';
import { SOLUTION_CATALOGUE } from './solutions/catalogue.ts';
import { SOLUTION_GROUPS, SOLUTION_NAVIGATION } from './solutions/navigation.ts';
import { SOLUTION_TEMPLATE } from './solutions/template.ts';
import { training } from './training.ts';

export const copy: Copy = {
  layout,
  home,
  risks,
  advisory,
  managedSecurity,
  training,
  partner,
  privacy,
  news,
  eventsPage,
  eventsTeaser,
  solutions: {
    groups: SOLUTION_GROUPS,
    navigation: SOLUTION_NAVIGATION,
    cards: SOLUTION_CATALOGUE,
    pages: SOLUTION_PAGES,
    template: SOLUTION_TEMPLATE,
  },
};
