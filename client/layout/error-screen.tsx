import { CloudOff, Globe, Route, SearchX } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import { PageHero } from '#client/ui/page-hero.tsx';
import styles from './error-screen.module.css';

/** A request's way through the site, broken off before its last stop. */
function BrokenPath({ code }: { code: 404 | 500 }): ReactNode {
  const destination = code === 404 ? SearchX : CloudOff;
  return (
    <svg aria-hidden viewBox="0 0 480 320" fill="none" strokeWidth="1.5" className={styles.picture}>
      <g stroke="var(--coral)">
        <circle cx="352" cy="130" r="120" opacity=".12" />
        <circle cx="352" cy="130" r="86" opacity=".28" fill="var(--coral)" fillOpacity=".12" />
        <path d="M208 130h96" strokeWidth="2.5" strokeDasharray="2 9" strokeLinecap="round" />
      </g>
      <path d="M76 258h64a36 36 0 0 0 36-36v-60" stroke="var(--teal-400)" strokeWidth="2.5" />
      <g fill="var(--ink-800)" stroke="var(--ink-600)">
        <rect x="12" y="226" width="64" height="64" rx="18" />
        <rect x="144" y="98" width="64" height="64" rx="18" />
        <rect x="304" y="82" width="96" height="96" rx="26" stroke="var(--coral)" />
      </g>
      <Icon of={Globe} x={29} y={243} size={30} strokeWidth={1.6} color="var(--teal-400)" />
      <Icon of={Route} x={161} y={115} size={30} strokeWidth={1.6} color="var(--teal-400)" />
      <Icon of={destination} x={328} y={106} size={48} strokeWidth={1.5} color="var(--coral)" />
      <rect x="310" y="200" width="84" height="32" rx="16" fill="var(--coral)" />
      <text x="352" y="222" textAnchor="middle" fill="var(--ink-900)" fontSize="17" fontWeight="750">
        {code}
      </text>
    </svg>
  );
}

type ErrorScreenProps = { code: 404 | 500; title: string; text: string; actions: ReactNode };

export function ErrorScreen({ code, title, text, actions }: ErrorScreenProps): ReactNode {
  return (
    <PageHero
      title={title}
      lead={text}
      actions={actions}
      media={<BrokenPath code={code} />}
      className={styles.screen}
    />
  );
}
