import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import styles from './table.module.css';

export type Column<Row> = { heading: string; cell: (row: Row) => ReactNode; numeric?: boolean; hideHeading?: boolean };
type TableProps<Row> = { caption: string; columns: Column<Row>[]; rows: Row[]; keyOf: (row: Row) => string | number };

/** On a phone each row is a card, headed by its first cell. */
export function Table<Row>({ caption, columns, rows, keyOf }: TableProps<Row>): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={styles.table}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ heading, numeric, hideHeading }) => (
              <th key={heading} scope="col" data-numeric={numeric}>
                <span className={hideHeading ? 'visually-hidden' : undefined}>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ heading, cell, numeric, hideHeading }) => (
                <td key={heading} data-label={hideHeading ? undefined : heading} data-numeric={numeric}>
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

type PagerProps = { page: number; perPage: number; total: number; onPage: (page: number) => void };

export function Pager({ page, perPage, total, onPage }: PagerProps): ReactNode {
  if (total <= perPage && page === 1) return null;
  const shown = (count: number): string => Math.min(count, total).toLocaleString('en');
  return (
    <nav aria-label="Pages" className={styles.pager}>
      <output>{`${shown((page - 1) * perPage + 1)}–${shown(page * perPage)} of ${shown(total)}`}</output>
      <Button disabled={page <= 1} onClick={() => onPage(Math.min(page - 1, Math.max(1, Math.ceil(total / perPage))))}>
        Previous
      </Button>
      <Button disabled={page * perPage >= total} onClick={() => onPage(page + 1)}>
        Next
      </Button>
    </nav>
  );
}
