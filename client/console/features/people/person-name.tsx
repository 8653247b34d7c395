import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Person } from '#shared/contracts/people.ts';

export function PersonName({ person }: { person: Person }): ReactNode {
  return (
    <>
      <Link to={`/people/${person.id}`}>{person.full_name}</Link>
      <div className="muted">{person.email}</div>
    </>
  );
}
