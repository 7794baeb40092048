// Tells a party's player what has just happened: by a toast, a sound or the screen reader.

import { language } from "../../core/api.js";
import { cue } from "../../core/cues.js";
import { closeDialog } from "../../core/dialog.js";
import { t } from "../../core/i18n.js";
import { announce, clearToast, toast } from "../../core/notifications.js";
import { spelled } from "../../game/letters.js";
import { describeRow, nameOf } from "../rooms/phrases.js";
import { describePlace, roundTitle } from "./phrases.js";

/** @import { Party } from "../../protocol.js" */

/**
 * @param {Party} party
 * @param {Party} before
 * @param {number} secondsLeft
 */
export function tellChange(party, before, secondsLeft) {
  const { you, phase, reveal } = party;
  if (!you || !before.you) return;
  const words = language(party.options.language);
  const isSameRound = party.round_id === before.round_id;
  for (const row of you.rows.slice(isSameRound ? before.you.rows.length : 0)) {
    announce(...describeRow(row, words));
  }
  const isNewPhase = phase !== before.phase || !isSameRound;
  if (isNewPhase) clearToast();
  if (you.name !== before.you.name) toast(t("party.renamed", { name: nameOf(you) }));
  if (!isNewPhase) return;
  if (phase === "card") {
    closeDialog();
    announce(roundTitle(party));
  } else if (phase === "playing") {
    announce(t("say.go", { count: secondsLeft }));
    cue("turn");
  } else if (phase === "closing") {
    announce(`${t("party.closing")} ${t("match.timeLeft", { count: secondsLeft })}`);
    cue("solve");
  } else if (phase === "reveal" && reveal) {
    const points = t("count.points", { count: you.points ?? 0 });
    const place = ` ${describePlace(you, party.players)}`;
    const earned = t("say.points", { points, total: you.total });
    announce(`${t("reveal.title")} `, spelled(words, reveal.word), `. ${earned}.`, place);
  }
}
