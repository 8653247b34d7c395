import type { Settings } from '#server/platform/config/settings.ts';

// `inside` and not `none` for a page with forms: without a Referer, a browser may hide a post's Origin too.
const REFERRER_POLICIES = { usual: 'strict-origin-when-cross-origin', inside: 'same-origin', none: 'no-referrer' };

/** Names and values in turn. Lists, not middleware, because cached pages are answered ahead of Express. */
export type SecurityHeaders = {
  /** For everything that is not a page: JSON, pictures, scripts, feeds. */
  resource: readonly string[];
  page: (options: { nonce?: string | undefined; referrer: keyof typeof REFERRER_POLICIES }) => string[];
};

const RESOURCE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

export function securityHeaders(settings: Settings, dev: boolean): SecurityHeaders {
  const common = Object.entries({
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    ...(settings.PUBLIC_URL?.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  }).flat();
  // An external core names its own pictures, and articles may show one from anywhere. Ours, which is known by its
  // token, serves them through web, and its address is not for visitors to see.
  const coreOrigin = settings.CORE_API_TOKEN
    ? undefined
    : settings.CORE_API_URL && new URL(settings.CORE_API_URL).origin;
  const images = ["'self'", 'data:', 'https:', coreOrigin].filter(Boolean).join(' ');

  function pagePolicy(nonce: string | undefined): string {
    // Vite's hot reload writes inline scripts and styles, and opens a socket.
    const inline = dev ? " 'unsafe-inline'" : nonce ? ` 'nonce-${nonce}'` : '';
    return [
      "default-src 'self'",
      `script-src 'self'${inline}`,
      `style-src 'self'${inline}`,
      "style-src-attr 'unsafe-inline'",
      `img-src ${images}`,
      ...(dev ? ["connect-src 'self' ws:", "worker-src 'self' blob:"] : []),
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ].join('; ');
  }

  return {
    resource: [...common, 'content-security-policy', RESOURCE_POLICY, 'referrer-policy', 'no-referrer'],
    page: ({ nonce, referrer }) => [
      ...common,
      ...Object.entries({
        'content-security-policy': pagePolicy(nonce),
        'referrer-policy': REFERRER_POLICIES[referrer],
        'cross-origin-opener-policy': 'same-origin',
        'permissions-policy': 'camera=(), microphone=(), geolocation=()',
      }).flat(),
    ],
  };
}
