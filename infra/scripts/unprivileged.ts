import { execFileSync, spawnSync } from 'node:child_process';

export type Account = { uid: number; gid: number };

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

const idOfNobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));

/** PostgreSQL refuses to run as root, so root runs it as nobody. Anyone else runs it as themselves. */
export function postgresAccount(): Account | undefined {
  return isRoot() ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
}

/** Whether the account that runs PostgreSQL can run this program, or enter this directory. */
export function postgresCanReach(file: string): boolean {
  return spawnSync('test', ['-x', file], { cwd: '/', ...postgresAccount() }).status === 0;
}
