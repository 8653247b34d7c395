import * as z from 'zod';
import { articleSchema, categorySchema, eventSchema } from '#shared/contracts/answers.ts';
import { failureAnswer } from '#shared/contracts/failure.ts';
import { leadRecord, registrationRecord } from '#shared/contracts/records.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Those that several routes share, so that a generated client has one type for each. */
const COMPONENTS = new Map<z.core.$ZodType, string>([
  [eventSchema, 'Event'],
  [articleSchema, 'Article'],
  [categorySchema, 'Category'],
  [registrationRecord, 'Registration'],
  [leadRecord, 'Lead'],
  [failureAnswer, 'Failure'],
]);

function convert(schema: z.core.$ZodType, referToComponents: boolean): JsonSchema {
  // As input, objects stay open to new fields, and a request is described as it is sent.
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      const name = referToComponents && COMPONENTS.get(zodSchema);
      if (!name) return;
      for (const keyword of Object.keys(jsonSchema)) delete jsonSchema[keyword];
      jsonSchema.$ref = `#/components/schemas/${name}`;
    },
  });
  return converted;
}

export function jsonSchemaOf(schema: z.core.$ZodType): JsonSchema {
  return convert(schema, true);
}

export function componentSchemas(): Record<string, JsonSchema> {
  return Object.fromEntries([...COMPONENTS].map(([schema, name]) => [name, convert(schema, false)]));
}
