// A slow duel put into words.

import { language } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { nameOf } from "../../players/names.js";

/** @import { Problem, SlowDuel } from "../../protocol.js" */

/** @param {SlowDuel} duel */
export function rivalName({ rival }) {
  return nameOf(rival ?? undefined);
}

/** @param {SlowDuel} duel */
export function terms(duel) {
  const turn = t(duel.turn_hours === 72 ? "slow.terms72" : "slow.terms24");
  return [language(duel.language).name, turn, t("slow.unrated")].join("\u00a0· ");
}

/** @param {SlowDuel} duel A finished one. */
export function resultOf(duel) {
  if (duel.outcome === "lost") return t("result.theyWin", { names: rivalName(duel) });
  return t(duel.outcome === "won" ? "result.youWin" : "result.draw");
}

/** @param {SlowDuel} duel Null until they have finished one. */
export function scoreOf(duel) {
  const { won = 0, lost = 0, drawn = 0 } = duel.score ?? {};
  if (won + lost + drawn === 0) return null;
  const score = t("slow.score", { won, lost, name: rivalName(duel) });
  return drawn ? `${score}\u00a0· ${t("slow.draws", { draws: drawn })}` : score;
}

/**
 * For an offer that the server has refused.
 * @param {Problem} problem
 * @returns {never}
 */
export function whyNotOffered(problem) {
  throw problem.code === "not_found" ? { code: "", message: t("slow.noOffers") } : problem;
}
