import { warnOnce } from '../../cc/lenient/warn.ts';
import { messageOf } from '../../formats/error.ts';
import type { Runtime } from '../runtime.ts';

export interface NetworkOptions {
  /** Lets the game make HTTP requests. Without it, each fails as it would offline. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

interface Request {
  readonly url: string;
  readonly method: string;
  readonly headers: [name: string, value: string][];
  readonly body?: string;
}

/** A status of 0 means that no answer came, and `statusText` then says why. */
interface Answer {
  readonly status: number;
  readonly statusText: string;
  readonly headers: Record<string, string>;
  readonly body: string;
}

/** Defines `cc.XMLHttpRequest` and `cc.WebSocket`. */
export function installNetwork(runtime: Runtime, { fetch }: NetworkOptions): void {
  const failure = (statusText: string): Answer => ({
    status: 0,
    statusText,
    headers: {},
    body: '',
  });

  async function ask({ url, method, headers, body }: Request): Promise<Answer> {
    const response = await fetch!(url, { method, headers, body: method === 'GET' ? null : body });
    const { status, statusText } = response;
    const received: Record<string, string> = {};
    response.headers.forEach((value, name) => (received[name] = value));
    return { status, statusText, headers: received, body: await response.text() };
  }

  runtime.runLibrary('system/network', {
    isOnline: Boolean(fetch),
    afterFrame: runtime.afterFrame,
    warn: warnOnce,
    request(request: Request, done: (answer: Answer) => void) {
      const deliver = (answer: Answer): void => runtime.afterFrame(() => done(answer));
      if (fetch)
        return void ask(request).then(deliver, (error) => deliver(failure(messageOf(error))));
      warnOnce(`The page lets the game make no requests, so that for ${request.url} fails.`);
      deliver(failure('Network is unreachable'));
    },
  });
}
