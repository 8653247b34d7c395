import { promisify } from 'node:util';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { asFailure, Failure, sendJson } from '#server/platform/http/failure.ts';
import { takeTurns } from '#server/platform/take-turns.ts';

const LONGEST_SILENCE = 30_000;

type Limit = { bytes: number; refusal: string };

/**
 * Hands `store` the request's body, and answers with what it returns. One upload at a time, and the rest wait unread:
 * so any number of them takes the memory of one.
 */
export function receiveFile(limit: Limit, store: (file: Buffer) => Promise<object>): RequestHandler {
  const inTurn = takeTurns();
  const parse = promisify(express.raw({ limit: limit.bytes, type: () => true }));
  const tooLarge = (): Failure => new Failure('too_large', limit.refusal);

  async function readBody(request: Request, response: Response): Promise<Buffer> {
    // A sender that stalls is cut off, since others are waiting behind it.
    request.socket.setTimeout(LONGEST_SILENCE);
    try {
      await parse(request, response);
    } catch (error) {
      throw asFailure(error)?.code === 'too_large' ? tooLarge() : error;
    } finally {
      request.socket.setTimeout(0);
    }
    return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  }

  return async (request, response) => {
    // The parser would read to the end before it refused.
    if (Number(request.headers['content-length']) > limit.bytes) throw tooLarge();
    const stored = await inTurn(async () => store(await readBody(request, response)));
    sendJson(response, 200, { status: true, ...stored });
  };
}
