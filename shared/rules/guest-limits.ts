/** Kept apart from the schemas, so that a screen can state its limits without loading them. */
export const GUESTS_PER_PAGE = 50;
export const IMPORT_LIMITS = { megabytes: 5, rows: 10_000 } as const;
export const IMPORT_BYTES = IMPORT_LIMITS.megabytes * 1024 * 1024;
export const IMPORT_TOO_LARGE = `The file is larger than ${IMPORT_LIMITS.megabytes} MB. Save only the guests’ sheet as CSV, or split it.`;
export const ADMISSIONS_AT_ONCE = 500;
export const SCANS_AT_ONCE = 100;
