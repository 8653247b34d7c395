import { readFileSync } from 'node:fs';
import path from 'node:path';
import { requireProgram } from '#infra/scripts/programs.ts';
import { outputOf, temporaryDirectory } from './processes.ts';

/** `key` and `cert` are a server's, for localhost. Only a process that is given `caFile` trusts them. */
export type PrivateCa = { caFile: string; key: Buffer; cert: Buffer };

export async function createPrivateCa(): Promise<PrivateCa> {
  const openssl = await requireProgram('openssl');
  const cwd = temporaryDirectory();
  function issue(name: string, ...args: string[]): Promise<string> {
    const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    return outputOf(openssl, ['req', '-x509', ...newKey, '-subj', `/CN=${name}`, '-out', `${name}.crt`, ...args], {
      cwd,
    });
  }
  await issue('ca');
  const extensions = ['-addext', 'subjectAltName=DNS:localhost', '-addext', 'basicConstraints=CA:FALSE'];
  await issue('localhost', '-CA', 'ca.crt', '-CAkey', 'ca.key', ...extensions);
  const read = (name: string): Buffer => readFileSync(path.join(cwd, name));
  return { caFile: path.join(cwd, 'ca.crt'), key: read('localhost.key'), cert: read('localhost.crt') };
}
