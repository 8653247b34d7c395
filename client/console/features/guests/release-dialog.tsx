import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Release } from '#shared/contracts/operator-records.ts';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { SearchBox, Select } from '#client/console/ui/field.tsx';
import { Facts } from '#client/console/ui/screen.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted, GUEST_STATES } from '#client/console/ui/words.tsx';
import { Filters } from '#client/console/ui/filters.tsx';

const HOUR = 3_600_000;
const PERIODS = { 'At any time': 0, 'In the last hour': 1, 'In the last 6 hours': 6, 'In the last 24 hours': 24 };

const totalOf = ({ pending, waiting, unverified }: Release): number => pending + waiting + unverified;

export function ReleaseDialog({ slug, onClose }: { slug: string; onClose: () => void }): ReactNode {
  const [domain, setDomain] = useState<string>();
  const [since, setSince] = useState<string>();
  const ask = (dry_run: boolean): Promise<Release> =>
    call('POST', `/events/${slug}/release`, { body: { domain, since, dry_run } });
  const count = useQuery({
    queryKey: ['release', slug, domain, since],
    queryFn: () => ask(true),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const release = useChange(() => ask(false));
  const total = count.data ? totalOf(count.data) : 0;

  function onSuccess(done: Release): void {
    onClose();
    toast(`Released ${counted(totalOf(done), 'registration')}.`);
  }
  return (
    <Dialog
      title="Release unconfirmed holds"
      onClose={onClose}
      error={release.error?.message}
      submit={{
        label: `Release ${counted(total, 'registration')}`,
        danger: true,
        disabled: total === 0 || count.isPlaceholderData,
        busy: release.isPending,
        onSubmit: () => release.mutate(undefined, { onSuccess }),
      }}
    >
      <p>This ends holds and places on the waiting list, for good. Confirmed guests stay, and nobody is mailed.</p>
      <Select
        label="Registered"
        onChange={({ target }) => {
          const hours = Number(target.value);
          setSince(hours > 0 ? new Date(Date.now() - hours * HOUR).toISOString() : undefined);
        }}
      >
        {Object.entries(PERIODS).map(([words, hours]) => (
          <option key={hours} value={hours}>
            {words}
          </option>
        ))}
      </Select>
      {/* Enter here is meant to narrow the count, and must not release what was counted before. */}
      <div role="presentation" onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
        <SearchBox
          label="Only addresses at this domain"
          value={domain}
          onSearch={(text) => setDomain(text || undefined)}
        />
      </div>
      <Loaded read={count}>
        {(found) => (
          <>
            {!domain && total > 0 && (
              <Filters
                label="Commonest domains"
                chosen={domain}
                onChoose={setDomain}
                of={found.domains.map((each) => ({ value: each.domain, label: each.domain, count: each.count }))}
              />
            )}
            <Facts
              of={Object.fromEntries(
                (['pending', 'waiting', 'unverified'] as const).map((status) => [
                  GUEST_STATES[status][0],
                  found[status],
                ]),
              )}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
