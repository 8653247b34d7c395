/** Puts values into a message. `{days}` is the value; `{days|day|days}` is the word that goes with that count. */
export function fill(message: string, values: Record<string, string | number>): string {
  return message.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (whole, name: string, one?: string, many?: string) => {
    const value = values[name];
    if (value === undefined) return whole;
    return (value === 1 ? one : many) ?? String(value);
  });
}
