// Local storage, which a browser may refuse or fill: values then last as long as the page.

const PREFIX = "wordduel.";
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Null if there is none.
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const isStorageBlocked = (() => {
  remember("probe", 1);
  return unsaved.delete("probe");
})();
