// Homework, on the home page.

import { dateAndTime, t } from "../../core/i18n.js";
import { link } from "../../ui/controls.js";
import { wayItem } from "../../ui/home-entries.js";

/** @import { AssignmentSummary, Profile } from "../../protocol.js" */
/** @import { Entry } from "../../ui/home-entries.js" */

/**
 * @param {Profile | null} profile
 * @returns {Entry[]}
 */
export function entries(profile) {
  return (profile?.homework ?? []).map(homeworkEntry);
}

export function ways() {
  return [wayItem("card.title", "card.pitch", { page: "card" })];
}

export function teachersLink() {
  return link(t("classes.forTeachers"), { page: "classes" }, { class: "button quiet" });
}

/**
 * @param {AssignmentSummary} homework
 * @returns {Entry}
 */
export function homeworkEntry(homework) {
  const { assignment_id: id, title, finished, solved, word_count: words, due_at: due } = homework;
  const isDone = finished === words;
  const progress = isDone
    ? t("results.found", { count: solved, rounds: words })
    : t("homework.progress", { count: finished, words });
  return {
    urgency: isDone ? "done" : "lapsing",
    icon: isDone ? "check" : "edit",
    title,
    notes: [progress, !isDone && dueNote(homework)],
    place: { homework: id },
    changesAt: due && due > Date.now() ? due : undefined,
  };
}

/** @param {{due_at: number | null}} homework */
export function dueNote({ due_at: due }) {
  if (due === null) return null;
  return t(due > Date.now() ? "homework.due" : "homework.wasDue", { time: dateAndTime(due) });
}
