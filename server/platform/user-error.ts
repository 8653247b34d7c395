/** A mistake that the person running the program can mend. Shown as its message alone, with no stack trace. */
export class UserError extends Error {
  override name = 'UserError';
}
