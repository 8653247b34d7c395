import type { ReactNode } from 'react';
import { usePage } from '#client/renderer/page-context.ts';
import { SelectField } from '#client/ui/field.tsx';
import { DEMO_PRODUCTS, findDemoProduct } from '#shared/contracts/demo-products.ts';
import type { FieldState } from './use-lead-form.ts';

/** A known product in `?product=` is chosen and locked. */
export function ProductField({ defaultValue, ...field }: FieldState): ReactNode {
  const locked = findDemoProduct(usePage().query.product ?? '');
  return (
    <>
      <SelectField
        key={locked}
        {...field}
        label="Product"
        required
        disabled={locked !== undefined}
        defaultValue={locked ?? defaultValue ?? ''}
      >
        <option value="">Select a product</option>
        {DEMO_PRODUCTS.map((product) => (
          <option key={product} value={product}>
            {product}
          </option>
        ))}
      </SelectField>
      {/* A disabled select is not sent with its form. */}
      {locked && <input type="hidden" name={field.name} value={locked} />}
    </>
  );
}
