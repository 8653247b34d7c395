const CONTENT =
  "default-src 'self'; img-src 'self' data: blob: https:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

export const CONSOLE_POLICY = {
  'content-security-policy': CONTENT,
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
};

/** Only the door's page has a camera, and WebAssembly to read its codes. */
export const DOOR_POLICY = {
  'content-security-policy': `${CONTENT}; script-src 'self' 'wasm-unsafe-eval'`,
  'permissions-policy': 'camera=(self), microphone=(), geolocation=()',
};
