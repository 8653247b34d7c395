function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

// Network faults, and the SQLSTATE classes for a lost connection, a rollback to retry, no resources and a shutdown.
const OUTAGE_CODE = /^(?:E[A-Z_]+|08...|25P03|25006|40...|53...|55P03|57...)$/;
// node-postgres gives these no code.
const OUTAGE_MESSAGE = /Connection terminated|timeout exceeded when trying to connect|not queryable/;

/** Whether the same request could succeed a little later. */
export function isDatabaseOutage(error: unknown): boolean {
  return OUTAGE_CODE.test(codeOf(error)) || (error instanceof Error && OUTAGE_MESSAGE.test(error.message));
}
