// A gradebook's parts, put into words.

import { t } from "../../core/i18n.js";

/** @import { Place } from "../../core/router.js" */
/** @import { GradebookColumn } from "../../protocol.js" */

/** @param {GradebookColumn} column */
export function titleOfColumn({ kind, title }) {
  return kind === "party" ? [t("party.title"), title].filter(Boolean).join(": ") : title;
}

/**
 * @param {GradebookColumn} column
 * @param {string} classId
 * @returns {Place}
 */
export function placeOfColumn({ kind, id }, classId) {
  return kind === "party" ? { results: id, for: classId } : { page: "work", homework: id };
}
