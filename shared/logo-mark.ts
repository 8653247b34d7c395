/** The logo's outline, on a grid of 32 units. After changing it, `npm run artwork` redraws the icons and share images. */
export const LOGO_MARK =
  'M16 1.5c3.7 2.5 7.9 3.9 12.5 4.2v9.6c0 7-4.7 12.3-12.5 15.2C8.2 27.6 3.5 22.3 3.5 15.3V5.7C8.1 5.4 12.3 4 16 1.5ZM11.7 20h8.9a3.3 3.3 0 0 0 .4-6.58 5.2 5.2 0 0 0-10.1-.93A3.8 3.8 0 0 0 11.7 20Z';
