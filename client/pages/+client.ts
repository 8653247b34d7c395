// All the script that a page starts with. React comes later, and only to a page that has an island.
import { rememberAttribution } from '#client/behaviours/attribution.ts';
import { backToTop } from '#client/behaviours/back-to-top.ts';
import { reportViews } from '#client/behaviours/beacons.ts';
import { catalogue } from '#client/behaviours/catalogue.ts';
import { copyLink } from '#client/behaviours/copy-link.ts';
import { countdowns } from '#client/behaviours/countdown.ts';
import { brokenCovers } from '#client/behaviours/covers.ts';
import { keepDrafts } from '#client/behaviours/drafts.ts';
import { hashScroll } from '#client/behaviours/hash-scroll.ts';
import { languageOffer } from '#client/behaviours/language-offer.ts';
import { leavingDialog } from '#client/behaviours/leaving-dialog.ts';
import { menus } from '#client/behaviours/menus.ts';
import { afterLoad } from '#client/behaviours/moments.ts';
import { pagedList } from '#client/behaviours/paged-list.ts';
import { regions } from '#client/behaviours/regions.ts';
import { reveal } from '#client/behaviours/reveal.ts';
import { loadIslands } from '#client/islands/loader.ts';

/** Only the home page has one, and it starts after the load. */
function carousels(): void {
  if (!document.querySelector('[data-carousel]')) return;
  afterLoad(
    () => void import('#client/behaviours/carousel.ts').then(({ runCarousels }) => runCarousels(), console.warn),
  );
}

for (const start of [
  rememberAttribution,
  keepDrafts,
  loadIslands,
  reportViews,
  menus,
  catalogue,
  hashScroll,
  reveal,
  backToTop,
  carousels,
  countdowns,
  copyLink,
  brokenCovers,
  regions,
  pagedList,
  leavingDialog,
  languageOffer,
]) {
  // One that an old browser cannot run must not take the rest with it.
  try {
    start();
  } catch (error) {
    console.error(error);
  }
}
document.documentElement.toggleAttribute('data-ready', true);
