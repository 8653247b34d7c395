import { afterAll, beforeEach, expect, test } from 'vitest';
import { programOrSkip } from '#tests/harness/program-or-skip.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { startApiServer } from './api-server.ts';
import { CHART, EXAMPLES, renderChart, runIsolated, valuesOf } from './helm.ts';

const SECRET_KEYS = ['DATABASE_URL', 'REDIS_URL', 'SMTP_URL', 'APP_SECRET', 'CORE_API_TOKEN', 'OPERATOR_TOKEN'];
const STRICT_DRY_RUN = ['apply', '--dry-run=server', '--warnings-as-errors', '--filename=-'];

let programs;
let cluster;

const helm = (...args) => runIsolated(programs.helm, args, cluster.kubeconfig);
const asList = (items) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });

async function kubectl(args, objects?) {
  const { code, stdout, stderr } = await runIsolated(
    programs.kubectl,
    args,
    cluster.kubeconfig,
    objects && asList(objects),
  );
  if (code !== 0) throw new Error(stderr);
  return stdout;
}

const secret = (name, keys) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name },
  stringData: Object.fromEntries(keys.map((key) => [key, 'not-used'])),
});

/** Stands in for one of the Prometheus Operator's definitions. It accepts any content. */
const operatorKind = (kind) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `${kind.toLowerCase()}s.monitoring.coreos.com` },
  spec: {
    group: 'monitoring.coreos.com',
    scope: 'Namespaced',
    names: { kind, plural: `${kind.toLowerCase()}s` },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
});

beforeEach(async (context) => {
  if (cluster) return;
  programs = {
    helm: await programOrSkip(context, 'helm'),
    kubectl: await programOrSkip(context, 'kubectl'),
    etcd: await programOrSkip(context, 'etcd'),
    apiServer: await programOrSkip(context, 'kube-apiserver'),
  };
  cluster = await startApiServer(programs);
  const labels = {
    'pod-security.kubernetes.io/enforce': 'restricted',
    'pod-security.kubernetes.io/warn': 'restricted',
  };
  await kubectl(
    ['create', '--filename=-'],
    [
      { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'site', labels } },
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default' } },
      secret('gardawan', SECRET_KEYS),
      secret('incomplete', ['DATABASE_URL', 'REDIS_URL', 'CORE_API_TOKEN', 'OPERATOR_TOKEN']),
      operatorKind('ServiceMonitor'),
      operatorKind('PrometheusRule'),
    ],
  );
  await kubectl(['wait', '--for=condition=Established', 'crd', '--all']);
});

afterAll(() => cluster?.stop());

async function deployedImages() {
  const { items } = JSON.parse(await kubectl(['get', 'deployments', '--output=json']));
  return items.map(({ spec }) => spec.template.spec.containers[0].image.split(':')[1]);
}

/** No controller runs here, so the test reports the migration's success in its place. */
async function deploy(tag) {
  const finished = helm('upgrade', '--install', 'gardawan', CHART, valuesOf('full'), `--set=image.tag=${tag}`);
  await waitUntil('the migration Job', () => kubectl(['get', 'jobs', '--output=name']));
  const whileMigrating = await deployedImages();
  const now = new Date().toISOString();
  const conditions = ['SuccessCriteriaMet', 'Complete'].map((type) => ({ type, status: 'True' }));
  const patch = JSON.stringify({ status: { startTime: now, completionTime: now, succeeded: 1, conditions } });
  await kubectl(['patch', 'job/gardawan-migrate', '--subresource=status', '--type=merge', `--patch=${patch}`]);
  return { ...(await finished), whileMigrating };
}

test.for(EXAMPLES)(
  'every object of the %s example is admitted at the restricted level, with no warning',
  async (name) => {
    const objects = await renderChart(programs.helm, valuesOf(name), '--namespace=site');
    const admitted = await kubectl(STRICT_DRY_RUN, objects);
    expect(admitted.trim().split('\n')).toHaveLength(objects.length);
  },
);

test('that check does refuse a pod that may gain privileges', async () => {
  const objects = await renderChart(programs.helm, valuesOf('minimal'), '--namespace=site');
  const deployment = objects.find(({ kind }) => kind === 'Deployment');
  delete deployment.spec.template.spec.containers[0].securityContext;
  await expect(kubectl(STRICT_DRY_RUN, [deployment])).rejects.toThrow('would violate PodSecurity');
});

test.for([
  ['incomplete', /the Secret incomplete has no APP_SECRET\s+the Secret incomplete has no SMTP_URL/],
  ['absent', /there is no Secret absent in the namespace site/],
])('an install on the %s Secret says what is missing', async ([name, message]) => {
  const { code, stderr } = await helm('install', 'other', CHART, valuesOf('minimal'), `--set=existingSecret=${name}`);
  expect(stderr).toMatch(message);
  expect(code).toBe(1);
});

const everyRole = (tag: string) => ['web', 'core', 'worker', 'console'].map(() => tag);

test('install and upgrade migrate before they touch a Deployment, and rollback restores the earlier image', async () => {
  const installed = await deploy('first');
  expect(installed).toMatchObject({ code: 0, stderr: '', whileMigrating: [] });
  expect(installed.stdout).toContain('The site is at https://www.example.com');

  const upgraded = await deploy('second');
  expect(upgraded).toMatchObject({ code: 0, stderr: '', whileMigrating: everyRole('first') });
  expect(await deployedImages()).toEqual(everyRole('second'));

  expect(await helm('rollback', 'gardawan')).toMatchObject({ code: 0, stderr: '' });
  expect(await deployedImages()).toEqual(everyRole('first'));
});
