type Scrapable = { opsUrl: string };

export async function metricsText({ opsUrl }: Scrapable): Promise<string> {
  return (await fetch(`${opsUrl}/metrics`)).text();
}

/** Each value by its series as written, such as `gardawan_leads_total{kind="demo"}`. */
export function parseMetrics(text: string): Record<string, number> {
  const samples = text.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
  return Object.fromEntries(
    samples.map((line) => [line.slice(0, line.lastIndexOf(' ')), Number(line.slice(line.lastIndexOf(' ')))]),
  );
}

export async function scrape(process: Scrapable): Promise<Record<string, number>> {
  return parseMetrics(await metricsText(process));
}

/** Resident memory in megabytes of 10^6 bytes. */
export async function residentMegabytes(process: Scrapable): Promise<number> {
  const bytes = (await scrape(process)).process_resident_memory_bytes;
  if (bytes === undefined) throw new Error(`${process.opsUrl} does not report its memory`);
  return Math.round(bytes / 1e6);
}
