import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Person } from '#shared/contracts/people.ts';
import { nameOf } from '#client/console/ui/words.tsx';

export function PersonName({ person }: { person: Person }): ReactNode {
  return (
    <>
      <Link to={`/people/${person.id}`}>{nameOf(person)}</Link>
      <div className="muted">{person.email}</div>
    </>
  );
}
