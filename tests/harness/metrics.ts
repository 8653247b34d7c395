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
