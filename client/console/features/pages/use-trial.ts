import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { ApiError, call } from '#client/console/api/call.ts';
import type { Content } from '#shared/contracts/editing.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import type { Autosave } from './autosave.ts';
import { isSameText, pathOf, publish, type Address } from './content.ts';
import type { Review } from './publish-dialog.tsx';

async function tryPublishing(address: Address, content: Content, isOverNewer = false): Promise<Review> {
  const isScheduled = Date.parse(textOf(content.fields.publish_date)) > Date.now();
  try {
    return { content, isOverNewer, isScheduled, outcome: await publish(address, content, { dry_run: true }) };
  } catch (error) {
    if (isOverNewer || !(error instanceof ApiError && error.reason === 'version_conflict')) throw error;
    const { version } = await call<Content>('GET', `${pathOf(address)}/source`);
    return tryPublishing(address, { ...content, version }, true);
  }
}

async function preview(address: Address, content: Content): Promise<string> {
  const { preview_url } = await publish(address, content, { dry_run: true, preview: true, overwrite: true });
  return preview_url ?? '';
}

export type Trial = { review?: Review; previewUrl?: string };

/** Both are dry runs, and are refused for the same reasons. Its `context` is what was tried. */
export function useTrial(
  address: Address,
  autosave: Autosave,
): UseMutationResult<Trial, Error, 'publish' | 'preview', Content> {
  return useMutation({
    onMutate: () => autosave.state().content,
    async mutationFn(purpose) {
      if (purpose === 'preview') {
        const previewUrl = await preview(address, autosave.state().content);
        open(previewUrl, '_blank', 'noreferrer');
        return { previewUrl };
      }
      // Again, if the typing has gone on meanwhile.
      for (;;) {
        if (!(await autosave.flush()))
          throw new Error('The draft is not saved yet, so it cannot be published. Try again in a moment.');
        const { content } = autosave.state();
        const review = await tryPublishing(address, content);
        if (isSameText(content, autosave.state().content)) return { review };
      }
    },
  });
}
