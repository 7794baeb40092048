/** @typedef {(method: string, path: string, body?: object, token?: string) => Promise<any>} Request */
/**
 * @param {string} api
 * @param {typeof globalThis.fetch} fetch
 * @returns {Request}
 */
export function requester(api: string, fetch: typeof globalThis.fetch): Request;
/** @param {string | null | undefined} cursor Without one, the query for a list's first page. */
export function cursorQuery(cursor: string | null | undefined): string;
/** @param {string[]} parts Each is one step of the path, whatever it holds. */
export function pathOf(parts: string[]): string;
export class WordDuelError extends Error {
    /** @param {{code: string, message: string, ended?: boolean | null, until?: number | null}} problem */
    constructor({ code, message, ended, until }: {
        code: string;
        message: string;
        ended?: boolean | null;
        until?: number | null;
    });
    /** The protocol's, or `offline`, `blocked` or `closed`. */
    code: string;
    ended: boolean | undefined;
    until: number | undefined;
}
export type Request = (method: string, path: string, body?: object, token?: string) => Promise<any>;
