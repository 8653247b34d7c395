/** No address holds a space, so one inside a query's `email` is a plus sign that the caller did not escape. */
export function withPlusSigns({ email }: Record<string, unknown>): { email: unknown } {
  return { email: typeof email === 'string' ? email.trim().replaceAll(' ', '+') : email };
}
