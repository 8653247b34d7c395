/** Remembers a result for as long as its subject lives. The data cache hands out one object until it reads core again. */
export function onceForEach<Subject extends object, Rest extends unknown[], Result>(
  compute: (subject: Subject, ...fixed: Rest) => Result,
): (subject: Subject, ...fixed: Rest) => Result {
  const results = new WeakMap<Subject, { result: Result }>();
  return (subject, ...fixed) => {
    const known = results.get(subject) ?? { result: compute(subject, ...fixed) };
    results.set(subject, known);
    return known.result;
  };
}
