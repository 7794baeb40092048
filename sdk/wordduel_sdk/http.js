// Requests to the REST API, and the error that every refusal becomes.

const TIMEOUT_MS = 30_000;
const TURNED_AWAY = [429, 503];
const PAUSES_MS = [400, 800, 1600, 3200];

export class WordDuelError extends Error {
  name = "WordDuelError";

  /** @param {{code: string, message: string, ended?: boolean | null, until?: number | null}} problem */
  constructor({ code, message, ended, until }) {
    super(message);
    /** The protocol's, or `offline`, `blocked` or `closed`. */
    this.code = code;
    /** With `unauthorized`: the server knows that the token was signed out, or its guest forgotten. */
    if (ended) this.ended = true;
    /** With `banned`: when the ban ends, in Unix milliseconds, unless it is for good. */
    if (until) this.until = until;
  }
}

/** @typedef {(method: string, path: string, body?: object, token?: string) => Promise<any>} Request */

/**
 * @param {string} api
 * @param {typeof globalThis.fetch} fetch
 * @returns {Request}
 */
export function requester(api, fetch) {
  /** @type {(pauses: number[], ...request: Parameters<Request>) => Promise<any>} */
  async function attempt([pause, ...later], method, path, body, token) {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
    try {
      const response = await fetch(api + path, {
        method,
        headers: {
          ...(body && { "Content-Type": "application/json" }),
          ...(token && { Authorization: `Bearer ${token}` }),
        },
        body: body && JSON.stringify(body),
        signal: timeout.signal,
      }).catch(() => {
        throw new WordDuelError({ code: "offline", message: `${api} cannot be reached.` });
      });
      if (response.status === 204) return;
      if (response.ok && /\.(csv|xlsx)/.test(path)) return await response.arrayBuffer();
      const reply = await response.json().catch(() => null);
      if (response.ok && reply) return reply;
      // A gateway's own errors have no code. One that it had no room for never reached the game.
      if (pause && !reply?.code && TURNED_AWAY.includes(response.status)) {
        await new Promise((resume) => setTimeout(resume, pause * (0.5 + Math.random() / 2)));
        return attempt(later, method, path, body, token);
      }
      const code = response.status === 404 ? "not_found" : "try_again";
      throw new WordDuelError({ code, message: `${api} answered ${response.status}.`, ...reply });
    } finally {
      clearTimeout(timer);
    }
  }
  return (...request) => attempt(PAUSES_MS, ...request);
}

/** @param {string | null | undefined} cursor Without one, the query for a list's first page. */
export function cursorQuery(cursor) {
  return `?cursor=${encodeURIComponent(cursor ?? "")}`;
}

/** @param {string[]} parts Each is one step of the path, whatever it holds. */
export function pathOf(parts) {
  return `/${parts.map(encodeURIComponent).join("/")}`;
}
