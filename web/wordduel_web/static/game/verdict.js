import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";

/** @param {"held" | "broken" | null | undefined} verdict On a word's commitment. */
export function verdictNote(verdict) {
  if (!verdict) return null;
  const sign = icon(verdict === "held" ? "check" : "close");
  return h("p.verdict", { class: verdict }, sign, t(`reveal.${verdict}`));
}
