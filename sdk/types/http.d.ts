/** @typedef {(method: string, path: string, body?: object, token?: string) => Promise<any>} Request */
/**
 * @param {string} api
 * @param {typeof globalThis.fetch} fetch
 * @returns {Request}
 */
export function requester(api: string, fetch: typeof globalThis.fetch): Request;
export class WordDuelError extends Error {
    /** @param {{code: string, message: string}} problem */
    constructor({ code, message }: {
        code: string;
        message: string;
    });
    /** The protocol's, or `offline`, `blocked` or `closed`. */
    code: string;
}
export type Request = (method: string, path: string, body?: object, token?: string) => Promise<any>;
