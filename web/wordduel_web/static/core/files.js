// Files to and from the player's device.

import { brand } from "./brand.js";

/**
 * @param {string} name It begins with Word Duel's, which gives way to an operator's own.
 * @param {BlobPart} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const download = brand.isOwn ? name.replace(/^word-?duel/, () => brand.name) : name;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function asBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
