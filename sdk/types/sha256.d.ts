/**
 * @param {string} text
 * @returns {string} The digest of its UTF-8 bytes, in hex.
 */
export function sha256(text: string): string;
