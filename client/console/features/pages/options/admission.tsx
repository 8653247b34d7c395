// When registration opens, and who may register.
import { useId, useState, type ReactNode } from 'react';
import { useSession } from '#client/console/api/session.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Checkbox, Select, TextArea } from '#client/console/ui/field.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { counted } from '#client/console/ui/words.tsx';
import { textOf } from '#shared/rules/page-fields.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { isHardToGuess } from '../address-dialog.tsx';
import type { Autosave } from '../autosave.ts';
import type { Address } from '../content.ts';
import { Moment } from '../fields.tsx';
import { linesOf, type Form } from '../form.ts';
import { MoveDialog } from '../move-dialog.tsx';
import pageStyles from '../pages.module.css';
import { LABELS } from '../staff-words.ts';
import { Group } from './group.tsx';
import styles from './options.module.css';

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const HOLDS = [0.25, 0.5, 1, 2, 6, 12, 24, 48, 72, 168].map((hours) => hours * UNITS.hour);

function lengthOf(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}

export function Opening({ form }: { form: Form }): ReactNode {
  const zone = useSession().site.time_zone;
  const [opens, hold] = [textOf(form.fields.registration_opens), Number(form.fields.hold ?? 0)];
  // A file may have given any length.
  const [holds] = useState(() => [...new Set([...HOLDS, hold])].filter(Boolean).toSorted((a, b) => a - b));
  return (
    <Group
      title="Opening and holds"
      said={[opens !== '' && `Opens ${formatDate(opens, zone)}`, hold > 0 && `Seats held for ${lengthOf(hold)}`]}
      whenUnset="Opens when it is published"
    >
      <div className={pageStyles.pair}>
        <Moment form={form} name="registration_opens" hint="Optional. Until then, the page counts down." />
        <Select
          label={LABELS.hold}
          hint="How long a seat waits for the click in the first mail."
          error={form.errors.hold}
          value={hold}
          onChange={({ target }) => form.onChange({ hold: Number(target.value) || null })}
        >
          <option value={0}>The usual</option>
          {holds.map((seconds) => (
            <option key={seconds} value={seconds}>
              {lengthOf(seconds)}
            </option>
          ))}
        </Select>
      </div>
    </Group>
  );
}

type RuleProps = { label: string; hint: string; isOn: boolean; onChange: (isOn: boolean) => void };

function Rule({ label, hint, isOn, onChange }: RuleProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.rule}>
      <Checkbox
        label={label}
        aria-describedby={id}
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
      />
      <p id={id} className="muted">
        {hint}
      </p>
    </div>
  );
}

type Props = { form: Form; address: Address; autosave: Autosave; hasPage: boolean };

function GuessableAddress({ address, autosave, hasPage }: Omit<Props, 'form'>): ReactNode {
  const [isMoving, setMoving] = useState(false);
  if (hasPage) {
    return (
      <Notice>
        Its address stays as it is, so anyone who knows or guesses it can open the page. A duplicate gets an address
        that cannot be guessed.
      </Notice>
    );
  }
  return (
    <>
      <Notice action={<Button onClick={() => setMoving(true)}>Make it hard to guess</Button>}>
        Anyone who guesses its address can open the page.
      </Notice>
      {isMoving && <MoveDialog address={address} autosave={autosave} onClose={() => setMoving(false)} />}
    </>
  );
}

export function WhoMayCome({ form: { fields, errors, onChange }, ...page }: Props): ReactNode {
  const isUnlisted = fields.visibility === 'unlisted';
  const [hasApproval, isForBusiness] = [fields.approval === true, fields.business_email_only === true];
  const domains = linesOf(fields.blocked_domains);
  return (
    <Group
      title="Who may come"
      said={[
        isUnlisted && 'Unlisted',
        hasApproval && 'By approval',
        isForBusiness && 'Business addresses',
        domains.some(Boolean) && 'Some domains blocked',
      ]}
      whenUnset="Anyone"
    >
      <Rule
        label={LABELS.visibility}
        hint="In no list, feed or search engine. Only those who have its address find it."
        isOn={isUnlisted}
        onChange={(isOn) => onChange({ visibility: isOn ? 'unlisted' : 'listed' })}
      />
      {isUnlisted && !isHardToGuess(page.address.slug) && <GuessableAddress {...page} />}
      <Rule
        label="Approve each request"
        hint="You approve or decline under Guests. Only those you approve learn the venue."
        isOn={hasApproval}
        onChange={(approval) => onChange({ approval })}
      />
      <Rule
        label={LABELS.business_email_only}
        hint="Refuses Gmail, Yahoo and other free mail."
        isOn={isForBusiness}
        onChange={(business_email_only) => onChange({ business_email_only })}
      />
      <TextArea
        label={LABELS.blocked_domains}
        hint="One to a line, such as rival.example. Addresses there, and at their subdomains, cannot register."
        rows={3}
        autoCapitalize="none"
        spellCheck={false}
        error={errors.blocked_domains}
        value={domains.join('\n')}
        onChange={({ target }) => onChange({ blocked_domains: target.value.split('\n') })}
      />
    </Group>
  );
}
