const NOTHING = 'data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg"/%3E';

function showStandIn(image: HTMLImageElement): void {
  image.dataset.cover = 'broken';
  image.removeAttribute('srcset');
  image.src = NOTHING;
}

/** A cover that fails to load gives way to the pattern behind it. */
export function brokenCovers(): void {
  // One that failed before this ran fires no further event.
  for (const image of document.querySelectorAll<HTMLImageElement>('img[data-cover]')) {
    if (image.complete && image.currentSrc && image.naturalWidth === 0) showStandIn(image);
  }
  const onError = ({ target }: Event): unknown =>
    target instanceof HTMLImageElement && target.dataset.cover === '' && showStandIn(target);
  addEventListener('error', onError, { capture: true });
}
