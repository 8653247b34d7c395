import type { ProductProcess } from './product-process.ts';

/** Resident memory in megabytes (10^6 bytes), as the process itself reports it. */
export async function residentMegabytes(product: ProductProcess): Promise<number> {
  const metrics = await (await fetch(`${product.opsUrl}/metrics`)).text();
  const bytes = /^process_resident_memory_bytes (\S+)$/m.exec(metrics)?.[1];
  if (!bytes) throw new Error(`${product.name} does not report its memory`);
  return Math.round(Number(bytes) / 1e6);
}
