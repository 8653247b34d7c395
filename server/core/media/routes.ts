import { Router } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import type { Core } from '../core.ts';
import { VARIANTS } from './render-image.ts';
import { createVariantSource } from './variants.ts';

const IMAGE_ID = /^[0-9a-f]{32}$/;

export function mediaRoutes(core: Core): Router {
  const router = Router();
  const bytesOf = createVariantSource(core);

  router.get('/media/:id/:name', async (request, response) => {
    const { id, name } = request.params;
    const variant = VARIANTS.get(name);
    const bytes = variant && IMAGE_ID.test(id) ? await bytesOf({ id, name, variant }) : undefined;
    if (!variant || !bytes) throw new Failure('not_found', 'Image not found');
    response.writeHead(200, {
      'content-type': variant.contentType,
      'content-length': bytes.byteLength,
      'cache-control': 'public, max-age=31536000, immutable',
    });
    response.end(bytes);
  });

  return router;
}
