// Apart from the schemas, so that a page can list the products without loading zod.
import { cleanLine } from '#shared/rules/typed-text.ts';

export const DEMO_PRODUCTS = ['Orca Security', 'WithSecure Elements Cloud'] as const;
export type DemoProduct = (typeof DEMO_PRODUCTS)[number];

export function findDemoProduct(name: string): DemoProduct | undefined {
  const wanted = cleanLine(name).toLowerCase();
  return DEMO_PRODUCTS.find((product) => product.toLowerCase() === wanted);
}
