import { UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import { useWords } from '#client/ui/words.ts';
import type { EventOptions } from '#shared/contracts/answers.ts';
import { fill } from '#shared/rules/fill.ts';
import { imageSrcSet } from '#shared/rules/media.ts';
import page from './event-page.module.css';
import styles from './event-people.module.css';

export function Speakers({ speakers }: Pick<EventOptions, 'speakers'>): ReactNode {
  const words = useWords('eventPage');
  if (!speakers) return null;
  return (
    <section aria-labelledby="speakersTitle" className={page.about}>
      <h2 id="speakersTitle">{fill(words.speakers, { count: speakers.length })}</h2>
      <ul className={styles.speakers}>
        {speakers.map(({ name, role, photo }) => (
          <li key={`${name} ${role}`}>
            {photo ? (
              <img
                loading="lazy"
                sizes="128px"
                srcSet={imageSrcSet(photo)}
                src={photo}
                alt=""
                width={72}
                height={72}
                className={styles.portrait}
              />
            ) : (
              <span className={styles.portrait}>
                <Icon of={UserRound} size={30} strokeWidth={1.5} />
              </span>
            )}
            <div>
              <h3>{name}</h3>
              {role && <p>{role}</p>}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Partners({ partners }: Pick<EventOptions, 'partners'>): ReactNode {
  const [words, { newTab }] = [useWords('eventPage'), useWords('form')];
  if (!partners) return null;
  return (
    <section aria-labelledby="partnersTitle" className={page.about}>
      <h2 id="partnersTitle">{words.partners}</h2>
      <ul className={styles.partners}>
        {partners.map(({ name, logo, url }) => {
          const mark = logo ? (
            <img
              loading="lazy"
              sizes="160px"
              srcSet={imageSrcSet(logo)}
              src={logo}
              alt={name}
              width={160}
              height={56}
            />
          ) : (
            name
          );
          return (
            <li key={name}>
              {url ? (
                <a href={url} target="_blank" rel="noreferrer">
                  {mark}
                  <span className="visually-hidden">{` ${newTab}`}</span>
                </a>
              ) : (
                <span>{mark}</span>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
