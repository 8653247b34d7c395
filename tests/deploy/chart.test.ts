import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CHART_COPIES, filesIn } from '#infra/scripts/chart-files.ts';
import { projectPath } from '#infra/scripts/project.ts';
import { programOrSkip } from '#tests/harness/program-or-skip.ts';
import { CHART, EXAMPLES, renderChart, runIsolated, valuesOf } from './helm.ts';

let helm;
beforeEach(async (context) => {
  helm = await programOrSkip(context, 'helm');
});

const ofKind = (objects, kind) => objects.filter((object) => object.kind === kind);
const namesOf = (objects) => objects.map(({ metadata }) => metadata.name).toSorted();
const podOf = (objects, role) =>
  ofKind(objects, 'Deployment').find(({ metadata }) => metadata.name === `gardawan-${role}`).spec.template;
const envOf = (objects, role) =>
  Object.fromEntries(podOf(objects, role).spec.containers[0].env.map(({ name, value }) => [name, value ?? 'secret']));

test.for(EXAMPLES)('helm lint --strict accepts the %s example', async (example) => {
  const { code, stdout, stderr } = await runIsolated(helm, ['lint', '--strict', CHART, valuesOf(example)]);
  expect(code, stdout + stderr).toBe(0);
});

test('an install without values names every required one', async () => {
  await expect(renderChart(helm)).rejects.toThrow(
    /existingSecret is required\s+image.repository is required\s+publicUrl is required/,
  );
});

test.for([
  ['publicUrl=www.example.com', 'publicUrl'],
  ['web.replica=3', 'replica'],
  ['core.enabled=false,worker.enabled=false', 'externalCore.url is required'],
  ['externalCore.url=https://api.example.com', 'core.enabled must be false'],
  ['worker.enabled=false', 'must agree'],
  ['settings.DATABASE_URL=postgres://db/site', 'settings.DATABASE_URL belongs in the Secret'],
  ['httpRoute.enabled=true', 'httpRoute.parentRefs is required'],
  ['console.enabled=true', 'console.url is required'],
  ['console.enabled=true,console.url=https://WWW.example.com', 'another host'],
  ['web.settings.PORT=80', 'settings.PORT cannot be given'],
])('%s is refused by name', async ([value, message]) => {
  await expect(renderChart(helm, valuesOf('minimal'), '--set', value)).rejects.toThrow(message);
});

test('with an external core there is only web, pointed at it', async () => {
  const objects = await renderChart(helm, valuesOf('external-core'));
  expect(namesOf(ofKind(objects, 'Deployment'))).toEqual(['gardawan-web']);
  expect(ofKind(objects, 'Job')).toEqual([]);
  expect(envOf(objects, 'web').CORE_API_URL).toBe('https://api.example.com');
});

test("a role's settings win over the common ones, and YAML's bare off stays off", async () => {
  const objects = await renderChart(helm, valuesOf('full'), '--set', 'core.settings.MAX_IN_FLIGHT=100000');
  expect(envOf(objects, 'web')).toMatchObject({ MAX_IN_FLIGHT: '1024', REMINDER_BEFORE: 'off' });
  expect(envOf(objects, 'core').MAX_IN_FLIGHT).toBe('100000');
  expect(envOf(objects, 'worker').MAX_IN_FLIGHT).toBe('512');
});

test('extra volumes and environment reach every pod, and the migration gets the settings', async () => {
  const objects = await renderChart(helm, valuesOf('full'));
  const [job] = ofKind(objects, 'Job').map(({ spec }) => spec.template);
  const pods = [job, ...ofKind(objects, 'Pod'), ...['web', 'core', 'worker'].map((role) => podOf(objects, role))];

  expect(pods).toHaveLength(5);
  for (const { spec } of pods) {
    expect(spec.volumes).toEqual([{ name: 'ca', configMap: { name: 'private-ca' } }]);
    expect(spec.containers[0].volumeMounts).toMatchObject([{ name: 'ca', mountPath: '/etc/private-ca' }]);
    expect(spec.containers[0].env).toContainEqual({ name: 'NODE_EXTRA_CA_CERTS', value: '/etc/private-ca/ca.crt' });
  }
  expect(job.spec.containers[0].env).toContainEqual({ name: 'BRAND_NAME', value: 'Contoh' });
});

test('an HTTPRoute leads from a Gateway to the port of web’s Service', async () => {
  const values = 'ingress.enabled=false,httpRoute.enabled=true,httpRoute.parentRefs[0].name=public';
  const objects = await renderChart(helm, valuesOf('full'), '--set', values);
  const { spec } = ofKind(objects, 'Service').find(({ metadata }) => metadata.name === 'gardawan-web');
  expect(ofKind(objects, 'HTTPRoute')[0].spec).toEqual({
    parentRefs: [{ name: 'public' }],
    hostnames: ['www.example.com'],
    rules: [{ backendRefs: [{ name: 'gardawan-web', port: spec.ports.find(({ name }) => name === 'http').port }] }],
  });
});

test('values from before the extra volumes, the HTTPRoute and the console still install, as with --reuse-values', async () => {
  const absent =
    'httpRoute=null,pod.volumes=null,pod.volumeMounts=null,pod.env=null,console=null,networkPolicy.consoleFrom=null';
  expect(await renderChart(helm, valuesOf('minimal'), '--set', absent)).toEqual(
    await renderChart(helm, valuesOf('minimal')),
  );
});

test('web is given no secret of the database, the mail server or the operator', async () => {
  const env = envOf(await renderChart(helm, valuesOf('full')), 'web');
  expect(Object.keys(env).filter((name) => env[name] === 'secret')).toEqual(['REDIS_URL', 'CORE_API_TOKEN']);
});

test("the network policies open core's API to web's and the console's pods alone", async () => {
  const objects = await renderChart(helm, valuesOf('full'));
  const selects = ({ matchLabels }, role) =>
    Object.entries(matchLabels).every(([name, value]) => podOf(objects, role).metadata.labels[name] === value);
  const peers = ofKind(objects, 'NetworkPolicy')
    .filter(({ spec }) => selects(spec.podSelector, 'core'))
    .flatMap(({ spec }) => spec.ingress)
    .filter(({ ports }) => !ports || ports.some(({ port }) => port === 'http'))
    .flatMap(({ from }) => from);

  expect(peers.map((peer) => Object.keys(peer))).toEqual([['podSelector'], ['podSelector']]);
  const mayReach = (role) => peers.some(({ podSelector }) => selects(podSelector, role));
  expect(['web', 'core', 'worker', 'console'].filter(mayReach)).toEqual(['web', 'console']);
});

test('the console is off by default; when on, it has its own host, certificate and policy, and no secret', async () => {
  expect(namesOf(await renderChart(helm, valuesOf('minimal'))).join()).not.toContain('console');

  const objects = await renderChart(
    helm,
    valuesOf('full'),
    '--set',
    'networkPolicy.consoleFrom[0].ipBlock.cidr=192.0.2.0/24',
  );
  const own = (kind) => ofKind(objects, kind).find(({ metadata }) => metadata.name === 'gardawan-console').spec;
  expect(own('Ingress')).toMatchObject({
    ingressClassName: 'internal',
    tls: [{ hosts: ['console.example.com'], secretName: 'gardawan-console-tls' }],
    rules: [{ host: 'console.example.com', http: { paths: [{ backend: { service: { name: 'gardawan-console' } } }] } }],
  });
  expect(own('NetworkPolicy').ingress).toEqual([
    { ports: [{ port: 'http' }], from: [{ ipBlock: { cidr: '192.0.2.0/24' } }] },
  ]);
  expect(Object.values(envOf(objects, 'console'))).not.toContain('secret');
  expect(['core', 'worker'].map((role) => envOf(objects, role).CONSOLE_URL)).toEqual(
    Array(2).fill('https://console.example.com'),
  );
});

test('a pod is given longer to stop than its drain and shutdown take', async () => {
  const objects = await renderChart(helm, valuesOf('minimal'), '--set', 'shutdown.drainSeconds=45');
  expect(envOf(objects, 'web')).toMatchObject({ DRAIN_DELAY: '45s', SHUTDOWN_TIMEOUT: '20s' });
  expect(podOf(objects, 'web').spec.terminationGracePeriodSeconds).toBeGreaterThan(65);
});

test.for(CHART_COPIES)('$copy is current (npm run chart renews it)', ({ source, copy }) => {
  expect(filesIn(copy)).toEqual(filesIn(source));
});

test('the alert rules and dashboards reach the cluster as they are in infra/', async () => {
  const objects = await renderChart(helm, valuesOf('full'));
  const groups = Object.values(filesIn('infra/prometheus/rules')).flatMap((text) => parse(text).groups);
  const dashboards = Object.values(filesIn('infra/grafana/dashboards'));

  expect(groups).not.toEqual([]);
  expect(ofKind(objects, 'PrometheusRule')[0].spec.groups).toEqual(groups);
  expect(dashboards).not.toEqual([]);
  expect(ofKind(objects, 'ConfigMap').flatMap(({ data }) => Object.values(data))).toEqual(dashboards);
});

test("the default image tag is the package's version", async () => {
  const { version } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
  const [container] = podOf(await renderChart(helm, valuesOf('minimal')), 'web').spec.containers;
  expect(container.image).toBe(`registry.example.com/gardawan:${version}`);
});
