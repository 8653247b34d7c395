import { createHmac, timingSafeEqual } from 'node:crypto';

export type TokenPurpose =
  | 'confirm'
  | 'cancel'
  | 'guest'
  | 'invitation'
  | 'opt_out'
  | 'join'
  | 'certificate'
  | 'preview'
  | 'sign_in';

const ID_BYTES = 16;
const SIGNATURE_BYTES = 20;
// 36 bytes fill 48 characters exactly, so no two spellings decode to the same token.
const TOKEN = /^[\w-]{48}$/;

function signature(secret: string, purpose: TokenPurpose, id: Buffer): Buffer {
  return createHmac('sha256', secret).update(`${purpose}:`).update(id).digest().subarray(0, SIGNATURE_BYTES);
}

/** Derived whenever it is needed and never stored, so a copy of the database or the queue opens no link. */
export function linkToken(secret: string, purpose: TokenPurpose, uuid: string): string {
  const id = Buffer.from(uuid.replaceAll('-', ''), 'hex');
  return Buffer.concat([id, signature(secret, purpose, id)]).toString('base64url');
}

/** The id of the record that it names, or undefined unless the token was made with this secret for this purpose. */
export function readLinkToken(secret: string, purpose: TokenPurpose, token: string): string | undefined {
  if (!TOKEN.test(token)) return undefined;
  const bytes = Buffer.from(token, 'base64url');
  const id = bytes.subarray(0, ID_BYTES);
  if (!timingSafeEqual(bytes.subarray(ID_BYTES), signature(secret, purpose, id))) return undefined;
  return id.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
