import { Link } from '@tanstack/react-router';
import { ChevronLeft } from 'lucide';
import { useId, type ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './screen.module.css';

export type Tab = { to: string; label: string };
export type ScreenProps = {
  title: string;
  /** A line beneath the title. */
  about?: ReactNode;
  back?: Tab;
  actions?: ReactNode;
  tabs?: Tab[];
  children: ReactNode;
};

export function Screen({ title, about, back, actions, tabs, children }: ScreenProps): ReactNode {
  // Any other tab stays marked on the pages beneath it.
  const isAboveAnother = (to: string): boolean => tabs?.some((tab) => tab.to.startsWith(`${to}/`)) ?? false;
  return (
    <div className="stack">
      <title>{`${title} | Console`}</title>
      <div className={styles.head}>
        <div>
          {back && (
            <Link to={back.to} activeOptions={{ exact: true }} className={styles.back}>
              <Icon of={ChevronLeft} size={16} />
              {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {about && <div className={styles.about}>{about}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {tabs && (
        <nav aria-label={title} className={styles.tabs}>
          {tabs.map(({ to, label }) => (
            <Link key={to} to={to} activeOptions={{ exact: isAboveAnother(to), includeSearch: false }}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      {children}
    </div>
  );
}

export function Panel({
  title,
  actions,
  children,
}: {
  title?: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={title && id} className={`stack ${styles.panel}`}>
      {title && (
        <div className={styles.panelHead}>
          <h2 id={id}>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** Labelled values. One with no value is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(of).map(
        ([label, value]) =>
          (value || value === 0) && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
