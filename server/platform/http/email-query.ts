/** No address holds a space, so one inside a query's `email` is a plus sign that the caller did not escape. */
export function withPlusSigns({ email, ...rest }: Record<string, unknown>): Record<string, unknown> {
  return { ...rest, email: typeof email === 'string' ? email.trim().replaceAll(' ', '+') : email };
}
