// The ceiling for a page: its very bytes and headers, from memory, with nothing else done.
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';

const [pageUrl = '', port] = process.argv.slice(2);
/** @type {import('node:http').IncomingMessage} */
const original = await new Promise((resolve, reject) => {
  get(pageUrl, { headers: { 'accept-encoding': 'gzip, br' } }, resolve).on('error', reject);
});
const bytes = await buffer(original);
const perConnection = new Set(['connection', 'date', 'keep-alive', 'transfer-encoding']);
const kept = Object.entries(original.headers).filter(([name]) => !perConnection.has(name));
const headers = { ...Object.fromEntries(kept), 'content-length': String(bytes.length) };

const server = createServer((_request, response) => response.writeHead(200, headers).end(bytes));
await once(server.listen(Number(port), '127.0.0.1'), 'listening');
