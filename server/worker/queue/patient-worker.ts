import { setTimeout as sleep } from 'node:timers/promises';
import { Worker, type IQueueBackend, type Job, type JobProgress } from 'bullmq';

const PAUSE_AFTER_ERROR = 500;

/**
 * BullMQ pauses only after errors that it knows for a refused connection. After any other, such as node-redis being
 * offline or Redis being out of memory, it asks again at once, in a loop so tight that no socket gets a turn.
 */
export class PatientWorker<Data, Backend extends IQueueBackend, Connection> extends Worker<
  Data,
  void,
  string,
  Backend,
  JobProgress,
  Connection
> {
  protected override async moveToActive(token: string, name?: string): Promise<Job<Data, void, string, JobProgress>> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await sleep(PAUSE_AFTER_ERROR);
      throw error;
    }
  }
}
