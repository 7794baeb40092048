// A QR code whose link is a secret, and so cannot be in a picture's address.

import { h } from "../core/dom.js";

/**
 * @param {string[]} rows As the server gives them.
 * @param {string} label
 */
export function qrCode(rows, label) {
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/1+/g), (run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const frame = { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img" };
  return h("svg.qr", { ...frame, "aria-label": label }, h("path", { d: runs.join("") }));
}
