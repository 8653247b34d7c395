// The process in which images are decoded. It is plain JavaScript because it is run as it is, from source or a build.
import sharp from 'sharp';

/** @typedef {import('./sharp-process.ts').Job} Job */
/** @typedef {import('./sharp-process.ts').Reply} Reply */

const WATCH_INTERVAL = 10;
const TIME_LIMIT_SECONDS = 60;

sharp.cache(false);

/**
 * @param {Job} job
 * @returns {Promise<Omit<Reply, 'memory'>>}
 */
async function perform({ bytes, recipe }) {
  // The caller checks the size. Phones write JPEGs that earn harmless warnings, so only errors are refused.
  const image = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  if (!recipe) return { metadata: await image.metadata() };
  image.timeout({ seconds: TIME_LIMIT_SECONDS }).resize(recipe.resize);
  if (recipe.flatten) image.flatten(recipe.flatten);
  const { data, info } = await image.toFormat(recipe.format, recipe.options).toBuffer({ resolveWithObject: true });
  return { rendered: { bytes: data, width: info.width, height: info.height } };
}

process.on('message', (/** @type {Job} */ job) => {
  // sharp works on other threads, and only a kill stops them.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > job.memoryLimit) process.kill(process.pid, 'SIGKILL');
  }, WATCH_INTERVAL);
  void perform(job)
    .catch((/** @type {unknown} */ error) => ({ error: String(error) }))
    .then((result) => {
      clearInterval(watch);
      return process.send?.({ ...result, memory: process.memoryUsage.rss() });
    });
});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
