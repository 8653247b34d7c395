/** A problem that the person at the keyboard can mend. run.js prints its message without a stack trace. */
export class SetupError extends Error {
  override name = 'SetupError';
}
