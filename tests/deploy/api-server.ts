import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { answers } from '#tests/harness/http.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { startChild, temporaryDirectory } from '#tests/harness/processes.ts';
import { loopbackUrl } from '#tests/harness/product-process.ts';
import { runIsolated } from './helm.ts';

export type KubernetesPrograms = { etcd: string; apiServer: string; kubectl: string };
export type ApiServer = { kubeconfig: string; stop: () => Promise<unknown> };

const flags = (values: Record<string, string | number>): string[] =>
  Object.entries(values).map(([name, value]) => `--${name}=${value}`);

function writeKubeconfig(directory: string, port: number, token: string): string {
  const cluster = { server: `https://127.0.0.1:${port}`, 'certificate-authority': 'apiserver.crt' };
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', namespace: 'site' } }],
    'current-context': 'test',
  };
  const file = path.join(directory, 'kubeconfig');
  writeFileSync(file, JSON.stringify(config), { mode: 0o600 });
  return file;
}

/** A real Kubernetes API server on loopback. It validates, admits and stores objects; nothing runs them. */
export async function startApiServer(programs: KubernetesPrograms): Promise<ApiServer> {
  const cwd = temporaryDirectory();
  const [etcdUrl, peerUrl] = [loopbackUrl(await reservePort()), loopbackUrl(await reservePort())];
  const etcdFlags = {
    'listen-client-urls': etcdUrl,
    'advertise-client-urls': etcdUrl,
    'listen-peer-urls': peerUrl,
    'initial-advertise-peer-urls': peerUrl,
    'initial-cluster': `default=${peerUrl}`,
    'unsafe-no-fsync': 'true',
  };
  const etcd = startChild(programs.etcd, flags(etcdFlags), { cwd, env: {} });
  await etcd.waitUntilReady(() => answers(`${etcdUrl}/health`));

  const token = randomBytes(16).toString('hex');
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  writeFileSync(path.join(cwd, 'accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
  writeFileSync(path.join(cwd, 'tokens.csv'), `${token},test,1,system:masters\n`);
  const port = await reservePort();
  const serverFlags = {
    'etcd-servers': etcdUrl,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'secure-port': port,
    'cert-dir': cwd,
    'token-auth-file': 'tokens.csv',
    'authorization-mode': 'RBAC',
    'service-account-issuer': 'https://kubernetes.default.svc',
    'service-account-key-file': 'accounts.key',
    'service-account-signing-key-file': 'accounts.key',
    'service-cluster-ip-range': '10.96.0.0/24',
    'endpoint-reconciler-type': 'none',
  };
  const server = startChild(programs.apiServer, flags(serverFlags), { cwd, env: {} });
  const kubeconfig = writeKubeconfig(cwd, port, token);
  await server.waitUntilReady(
    async () => (await runIsolated(programs.kubectl, ['get', '--raw=/readyz'], kubeconfig)).code === 0,
  );
  return { kubeconfig, stop: () => server.kill().then(() => etcd.kill()) };
}
