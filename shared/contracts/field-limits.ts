/** In characters. Kept apart from the schemas, so that a form can state its limits without loading them. */
export const FIELD_LIMITS = { name: 100, company: 150, jobTitle: 100, message: 5000, answer: 300 } as const;
