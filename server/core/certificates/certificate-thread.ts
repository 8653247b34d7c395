import { answerOnThread } from '#server/platform/thread.ts';
import { drawCertificate } from './draw.ts';

answerOnThread(drawCertificate);
