// What lasts as long as the tab. A browser may refuse storage altogether; things then last as long as the page.
const inMemory = new Map<string, unknown>();

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- each key has one writer, which knows its type
export function recall<Value>(key: string): Value | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? inMemory.get(key)) as Value | undefined;
  } catch {
    return inMemory.get(key) as Value | undefined;
  }
}

/** Undefined forgets it. */
export function remember(key: string, value: unknown): void {
  inMemory.delete(key);
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    inMemory.set(key, value);
  }
}
