// Files to and from the player's device.

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function asBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
