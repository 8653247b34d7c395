import { answerOnThread } from '#server/platform/thread.ts';
import { compile } from './compile.ts';

answerOnThread(compile);
