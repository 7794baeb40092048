// A code that signs a device in stays out of addresses, which the browser's history would list for
// whoever sits down next. It travels in the window's name, which outlasts a page and needs no storage.

const PREFIX = "wordduel.code.";

/** @param {string} code */
export function carryCode(code) {
  window.name = PREFIX + code;
}

/** @returns {string} Once. Empty if none was carried here. */
export function takeCode() {
  const carried = window.name;
  if (!carried.startsWith(PREFIX)) return "";
  window.name = "";
  return carried.slice(PREFIX.length);
}
