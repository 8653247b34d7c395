import type { Request, Response } from 'express';

export type SessionCookie = { read: (request: Request) => string; write: (response: Response, token: string) => void };

export function sessionCookie(consoleUrl: string): SessionCookie {
  const secure = consoleUrl.startsWith('https:');
  // The prefix keeps a neighbouring host, such as the public site's, from setting it.
  const name = `${secure ? '__Host-' : ''}gardawan_session`;
  const options = { httpOnly: true, secure, sameSite: 'strict', path: '/' } as const;
  const pattern = new RegExp(String.raw`(?:^|;\s*)${name}=([\w-]+)`);
  return {
    read: ({ headers }) => pattern.exec(headers.cookie ?? '')?.[1] ?? '',
    write(response, token) {
      if (token) response.cookie(name, token, options);
      else response.clearCookie(name, options);
    },
  };
}
