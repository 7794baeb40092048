import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { markName } from "../features/rooms/phrases.js";
import { icon } from "../ui/icons.js";
import { bestMarks, keyMark, spelled } from "./letters.js";

/** Enter and erase together are as wide as this many letters. */
const CONTROL_COLUMNS = 3;

/**
 * @param {object} context
 * @param {import("../protocol.js").Language} context.language
 * @param {import("./typed-row.js").PlayableRow} context.draft
 * @param {import("./keyboard.js").Typing} context.typing
 * @param {import("../protocol.js").Row[]} played Their marks colour the keys.
 */
export function keyboard({ language, draft, typing }, played) {
  const best = bestMarks(played);

  /**
   * @param {import("../core/dom.js").Child[]} face
   * @param {() => void} press
   * @param {import("../core/dom.js").Props} props
   */
  function key(face, press, props) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      press();
      const byPointer = event.detail > 0;
      if (byPointer) typing.focus();
    };
    // A clicked key must not take the focus, or Enter would press it again.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return h("button.key", { type: "button", onclick, onmousedown, ...props }, face);
  }

  const rows = language.keyboard.map((row) =>
    row.map(({ label, tiles }) => {
      const mark = keyMark(tiles, best);
      const face = [spelled(language, label), mark && h("span.unseen", {}, ` ${markName(mark)}`)];
      return key(face, () => draft.type(tiles), { "data-mark": mark });
    }),
  );
  const lengths = rows.map((row) => row.length);
  const fewest = Math.min(...lengths);
  const columns = Math.max(fewest + CONTROL_COLUMNS, ...lengths);
  const shortestRow = rows[lengths.lastIndexOf(fewest)];
  const enter = { class: "wide enter", "aria-label": t("key.enter") };
  const erase = { class: "wide", "aria-label": t("key.erase") };
  shortestRow?.unshift(key([icon("enter")], () => draft.submit(), enter));
  shortestRow?.push(key([icon("erase")], () => draft.erase(), erase));

  return h(
    "div.keyboard",
    { role: "group", "aria-label": t("key.board"), style: { "--columns": columns } },
    rows.map((keys) => h("div", {}, keys)),
  );
}
