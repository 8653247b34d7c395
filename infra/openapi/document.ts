import { stringify } from 'yaml';
import { FAILURE_STATUS, failureAnswer, type FailureCode } from '#shared/contracts/failure.ts';
import {
  leadCreatedWebhook,
  personErasedWebhook,
  registrationAttendedWebhook,
  registrationCancelledWebhook,
  registrationConfirmedWebhook,
} from '#shared/contracts/webhooks.ts';
import { projectPath } from '../scripts/project.ts';
import { ACCESS_OPERATIONS, SIGN_IN_OPERATIONS } from './access-operations.ts';
import { ATTENDANCE_LINK_OPERATIONS, ATTENDANCE_OPERATIONS } from './attendance-operations.ts';
import { DOOR_OPERATIONS } from './door-operations.ts';
import { GUEST_OPERATIONS } from './guest-operations.ts';
import { MESSAGE_OPERATIONS, OPT_OUT_OPERATIONS } from './message-operations.ts';
import type { Operation } from './operation.ts';
import { OPERATOR_OPERATIONS } from './operator-operations.ts';
import { SALES_OPERATIONS } from './sales-operations.ts';
import { componentSchemas, jsonSchemaOf } from './schemas.ts';
import { SITE_OPERATIONS } from './site-operations.ts';

export const OPENAPI_FILE = projectPath('docs/openapi.yaml');

function contentOf(body: NonNullable<Operation['body']>): object {
  if ('bytes' in body) return Object.fromEntries(body.bytes.map((type) => [type, {}]));
  return { 'application/json': { schema: jsonSchemaOf(body) } };
}

function textParameter(place: 'path' | 'header', name: string, required: boolean, description?: string): object {
  return { name, in: place, required, description, schema: { type: 'string' } };
}

function parametersOf({ route, query, headers = {} }: Operation): object[] {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  return [
    ...[...route.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => textParameter('path', name, true)),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
    ...Object.entries(headers).map(([name, description]) => textParameter('header', name, false, description)),
  ];
}

function failureResponses(codes: FailureCode[]): object {
  const statuses = new Set(codes.map((code) => FAILURE_STATUS[code]));
  const retryAfter = { 'Retry-After': { description: 'Seconds to wait', schema: { type: 'integer' } } };
  return Object.fromEntries(
    [...statuses].map((status) => [
      status,
      {
        description: codes.filter((code) => FAILURE_STATUS[code] === status).join(', '),
        headers: status === 429 || status === 503 ? retryAfter : undefined,
        content: contentOf(failureAnswer),
      },
    ]),
  );
}

function pathsOf(operations: Operation[], access: object, usualFailures: FailureCode[]): object {
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    const { route, id, tag, summary, description, body, answer, failures = [] } = operation;
    const [method = '', path = ''] = route.split(' ');
    const parameters = parametersOf(operation);
    const success = answer
      ? { 200: { description: 'Done', content: contentOf(answer) } }
      : { 204: { description: 'Done' } };
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: {
        operationId: id,
        tags: [tag],
        summary,
        description,
        ...access,
        parameters: parameters.length > 0 ? parameters : undefined,
        requestBody: body && { required: true, content: contentOf(body) },
        responses: { ...success, ...failureResponses([...failures, ...usualFailures]) },
      },
    };
  }
  return paths;
}

const WEBHOOKS = [
  { id: 'leadCreated', schema: leadCreatedWebhook, summary: 'A demo request or a partner application was stored' },
  { id: 'registrationConfirmed', schema: registrationConfirmedWebhook, summary: 'A registrant confirmed their seat' },
  {
    id: 'registrationCancelled',
    schema: registrationCancelledWebhook,
    summary: 'A registrant gave up their seat, or the event was called off',
  },
  {
    id: 'registrationAttended',
    schema: registrationAttendedWebhook,
    summary: 'A guest came, or joined online. Sent only if WEBHOOK_EVENTS lists it.',
  },
  {
    id: 'personErased',
    schema: personErasedWebhook,
    summary: 'A person was erased. Sent only if WEBHOOK_EVENTS lists it.',
  },
];

function webhookOf({ id, schema, summary }: (typeof WEBHOOKS)[number]): [string, object] {
  const post = {
    operationId: id,
    tags: ['Webhooks'],
    summary,
    parameters: [
      textParameter('header', 'webhook-id', true, 'The same on every attempt: use it to drop repeats.'),
      textParameter('header', 'webhook-timestamp', true, 'Of this attempt, in seconds since 1970.'),
      textParameter('header', 'webhook-signature', true, '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'),
    ],
    requestBody: { required: true, content: contentOf(schema) },
    responses: {
      '2XX': { description: 'Delivered' },
      410: { description: 'Failed: not tried again until an operator asks' },
      default: { description: 'Tried again later' },
    },
  };
  return [schema.shape.type.value, { post }];
}

export function openApiText(): string {
  const core = {
    url: 'http://{core}',
    description: 'Core’s own listener. The site’s port never offers these routes.',
    variables: { core: { default: '127.0.0.1:4000', description: 'CORE_HOST:CORE_PORT' } },
  };
  const document = {
    openapi: '3.1.0',
    info: {
      title: 'Gardawan',
      version: '1',
      description: 'The site’s API, core’s operator API, and the webhooks. See api.md for field rules and limits.',
    },
    servers: [{ url: 'http://localhost:3000', description: 'The site (PUBLIC_URL)' }],
    security: [],
    paths: {
      ...pathsOf([...SITE_OPERATIONS, ...OPT_OUT_OPERATIONS, ...ATTENDANCE_LINK_OPERATIONS], {}, ['unavailable']),
      ...pathsOf(SIGN_IN_OPERATIONS, { servers: [core] }, ['unavailable']),
      ...pathsOf(
        [
          ...OPERATOR_OPERATIONS,
          ...GUEST_OPERATIONS,
          ...DOOR_OPERATIONS,
          ...ATTENDANCE_OPERATIONS,
          ...MESSAGE_OPERATIONS,
          ...SALES_OPERATIONS,
          ...ACCESS_OPERATIONS,
        ],
        { servers: [core], security: [{ operatorToken: [] }, { session: [] }] },
        ['unauthorized', 'unavailable'],
      ),
    },
    webhooks: Object.fromEntries(WEBHOOKS.map(webhookOf)),
    components: {
      securitySchemes: {
        operatorToken: { type: 'http', scheme: 'bearer', description: 'OPERATOR_TOKEN' },
        session: {
          type: 'apiKey',
          in: 'header',
          name: 'Authorization',
          description: '`Session TOKEN`, as the console sends it. The person’s role decides what it opens.',
        },
      },
      schemas: componentSchemas(),
    },
  };
  const yaml = stringify(document, { aliasDuplicateObjects: false, lineWidth: 0, singleQuote: true });
  return `# Generated from shared/contracts by: npm run openapi\n${yaml}`;
}
