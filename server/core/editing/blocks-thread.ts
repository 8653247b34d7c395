import { answerOnThread } from '#server/platform/thread.ts';
import { readBlocks } from './blocks.ts';

answerOnThread(readBlocks);
