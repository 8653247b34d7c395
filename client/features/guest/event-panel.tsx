// Not the event page's own icons, which are in one file with its registration form and would bring that along.
import { Calendar, CalendarPlus, MapPinned, Video, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { Icon } from '#client/ui/icon.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { apiPaths } from '#shared/api-paths.ts';
import type { LinkSituation } from '#shared/contracts/answers.ts';
import type { LinkReason } from '#shared/contracts/reasons.ts';
import { fill } from '#shared/rules/fill.ts';
import { showDate } from '#shared/rules/shown-dates.ts';
import styles from './guest.module.css';

const MAY_YET_COME: readonly LinkReason[] = [
  'invited',
  'seat_offered',
  'in_review',
  'waiting',
  'seat_held',
  'unverified',
];

function Fact({ icon, label, children }: { icon: IconNode; label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>
        <Icon of={icon} size={18} strokeWidth={1.8} />
        <span className="visually-hidden">{label}</span>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The event, with as much of its place as core lets this person know. */
export function EventPanel({ situation, timeZone }: { situation: LinkSituation; timeZone: string }): ReactNode {
  const language = useLanguage();
  const [words, labels] = [useWords('personalLink'), useWords('links')];
  const { reason, event } = situation;
  const start = showDate(event.event_date, timeZone, language);
  const end = event.end_date && showDate(event.end_date, timeZone, language);
  const isOnline = event.event_type === 'online';
  const mayYetCome = MAY_YET_COME.includes(reason);
  const place = isOnline
    ? mayYetCome
      ? words.joinLater
      : labels.online
    : (event.event_location ?? (mayYetCome && words.venueLater));
  return (
    <section className={classNames(styles.event, styles.stack)}>
      <h2>{event.title}</h2>
      <dl className={styles.facts}>
        <Fact icon={Calendar} label={labels.date}>
          <time dateTime={event.event_date}>{start.whole}</time>
          {end && <span>{fill(words.until, { end: end.date === start.date ? end.time : end.whole })}</span>}
        </Fact>
        {place && (
          <Fact icon={isOnline ? Video : MapPinned} label={labels.place}>
            <p>{place}</p>
            {event.map_url && (
              <a href={event.map_url} rel="noreferrer">
                {words.map}
              </a>
            )}
          </Fact>
        )}
      </dl>
      {event.join_url && (
        <ButtonLink href={event.join_url} rel="noreferrer" block>
          <Icon of={Video} size={18} />
          {words.joinOnline}
        </ButtonLink>
      )}
      {reason === 'confirmed' && event.state !== 'unpublished' && (
        <ButtonLink href={apiPaths.calendar(event.slug)} variant="secondary" block>
          <Icon of={CalendarPlus} size={18} />
          {labels.addToCalendar}
        </ButtonLink>
      )}
    </section>
  );
}
