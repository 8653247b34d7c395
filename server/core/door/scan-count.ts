import { Counter, type Registry } from 'prom-client';
import { verdict as verdicts, type Verdict } from '#shared/contracts/door.ts';

/** `admitted` says that the phone had let them in before core was asked. */
export type CountScan = (verdict: Verdict, admitted?: boolean) => void;

export function createScanCount(registry: Registry): CountScan {
  const scans = new Counter({
    name: 'gardawan_check_ins_total',
    help: 'Scans of a known guest that reached core, by what it found; a repeat of one that is stored is not counted',
    labelNames: ['verdict'],
    registers: [registry],
  });
  for (const verdict of verdicts.exclude(['other_event', 'unknown']).options) scans.inc({ verdict }, 0);
  const conflicts = new Counter({
    name: 'gardawan_check_in_conflicts_total',
    help: 'People whom a phone let in, and whom core then found to be inside already or to have no seat',
    registers: [registry],
  });
  return (verdict, admitted) => {
    scans.inc({ verdict });
    if (admitted && verdict !== 'welcome') conflicts.inc();
  };
}
