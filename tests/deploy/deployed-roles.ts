import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { projectPath } from '#infra/scripts/project.ts';
import { outputOf, type Environment } from '#tests/harness/processes.ts';
import { renderChart, valuesOf } from './helm.ts';

/** What a container of the product is given, and what is expected of it. */
export type DeployedRole = {
  args: string[];
  env: Record<string, string>;
  /** The ports that others connect to. */
  ports: number[];
  probes: { path: string; port: number }[];
};

const EXAMPLE_SECRET: Record<string, string> = {
  DATABASE_URL: 'postgres://gardawan:password@db.example.com/gardawan',
  REDIS_URL: 'redis://redis.example.com',
  SMTP_URL: 'smtps://site:password@smtp.example.com',
  APP_SECRET: 'an-example-app-secret',
  CORE_API_TOKEN: 'an-example-core-token',
  OPERATOR_TOKEN: 'an-example-operator-token',
};

/** What the Dockerfile's last stage gives every container. */
export function imageDefaults(): { env: Record<string, string>; healthPath: string; entrypoint: string } {
  const lastStage =
    readFileSync(projectPath('Dockerfile'), 'utf8')
      .split(/^FROM /m)
      .at(-1) ?? '';
  const find = (pattern: RegExp): string => z.string().parse(pattern.exec(lastStage)?.[1]);
  const assignments = [...find(/^ENV (.+)$/m).matchAll(/(\w+)=(\S+)/g)];
  return {
    env: Object.fromEntries(assignments.map(([, name = '', value = '']) => [name, value])),
    healthPath: find(/process\.env\.OPS_PORT \+ '([^']+)'/),
    entrypoint: find(/^ENTRYPOINT \["(.+)"\]$/m),
  };
}

const probe = z.object({ httpGet: z.object({ path: z.string(), port: z.string() }) }).optional();
const secretReference = z.object({ secretKeyRef: z.object({ key: z.string(), optional: z.boolean() }) });
const container = z.object({
  name: z.string(),
  command: z.undefined().optional(),
  args: z.array(z.string()),
  env: z.array(z.object({ name: z.string(), value: z.string().optional(), valueFrom: secretReference.optional() })),
  ports: z.array(z.object({ name: z.string(), containerPort: z.number() })).default([]),
  startupProbe: probe,
  livenessProbe: probe,
  readinessProbe: probe,
});
const workload = z.object({
  spec: z.object({ template: z.object({ spec: z.object({ containers: z.tuple([container]) }) }) }),
});
const isWorkload = (object: unknown): boolean =>
  z.object({ kind: z.enum(['Deployment', 'Job']) }).safeParse(object).success;

function fromContainer(given: z.output<typeof container>): DeployedRole {
  const env = { ...imageDefaults().env };
  for (const { name, value, valueFrom } of given.env) {
    if (valueFrom?.secretKeyRef.optional) continue;
    env[name] = z.string().parse(valueFrom ? EXAMPLE_SECRET[valueFrom.secretKeyRef.key] : value);
  }
  const portNamed = (name: string): number => given.ports.find((port) => port.name === name)?.containerPort ?? 0;
  const probes = [given.startupProbe, given.livenessProbe, given.readinessProbe].flatMap((each) =>
    each ? { path: each.httpGet.path, port: portNamed(each.httpGet.port) } : [],
  );
  return { args: given.args, env, ports: given.ports.map((port) => port.containerPort), probes };
}

export async function rolesInChart(
  helm: string,
  example: Parameters<typeof valuesOf>[0],
): Promise<Record<string, DeployedRole>> {
  const workloads = (await renderChart(helm, valuesOf(example))).filter(isWorkload);
  const containers = workloads.map((object) => workload.parse(object).spec.template.spec.containers[0]);
  return Object.fromEntries(containers.map((each) => [each.name, fromContainer(each)]));
}

const composeService = z.looseObject({
  image: z.string(),
  command: z.array(z.string()).nullish(),
  // Null stands for a name that is passed on and was not set.
  environment: z
    .record(z.string(), z.string().nullable())
    .default({})
    .transform((all) =>
      Object.fromEntries(
        Object.entries(all).flatMap(([name, value]) => (value === null ? [] : [[name, value] as const])),
      ),
    ),
  ports: z.array(z.object({ host_ip: z.string().optional(), target: z.number() })).default([]),
  healthcheck: z.looseObject({ disable: z.boolean().optional() }).optional(),
});
export type ComposeService = z.output<typeof composeService>;

/** The services as Compose itself reads them, with every profile on and only these variables set. */
export async function composeServices(compose: string, env: Environment = {}): Promise<Record<string, ComposeService>> {
  const args = [
    '--file',
    projectPath('docker-compose.yml'),
    '--env-file=/dev/null',
    '--profile=*',
    'config',
    '--format=json',
  ];
  const config: unknown = JSON.parse(await outputOf(compose, args, { env }));
  return z.object({ services: z.record(z.string(), composeService) }).parse(config).services;
}

export async function rolesInCompose(compose: string): Promise<Record<string, DeployedRole>> {
  const image = imageDefaults();
  const ours = Object.entries(await composeServices(compose)).filter(([, each]) => each.image.startsWith('gardawan:'));
  return Object.fromEntries(
    ours.map(([name, { command, environment, ports, healthcheck }]) => {
      const env = { ...image.env, ...environment };
      const probes = healthcheck?.disable ? [] : [{ path: image.healthPath, port: Number(env.OPS_PORT) }];
      return [name, { args: command ?? [], env, ports: ports.map(({ target }) => target), probes }];
    }),
  );
}
