import { writeFileSync } from 'node:fs';
import { OPENAPI_FILE, openApiText } from './document.ts';

writeFileSync(OPENAPI_FILE, openApiText());
process.stdout.write(`Wrote ${OPENAPI_FILE}\n`);
