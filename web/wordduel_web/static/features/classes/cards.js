// Pupils' cards, to print and cut out. Their codes are given only once, and are stored nowhere.

import { siteUrl } from "../../core/api.js";
import { brand } from "../../core/brand.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { redirect, showInstead } from "../../core/router.js";
import { button } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { qrCode } from "../../ui/qr-code.js";
import { confirmFirst } from "../../ui/sheet.js";

/** @import { Group, PupilCard } from "../../protocol.js" */

/**
 * @param {Group} group
 * @param {PupilCard[]} cards
 */
export function showCards(group, cards) {
  const open = new AbortController();
  const { signal } = open;
  let hasPrinted = false;
  addEventListener(
    "beforeprint",
    () => {
      hasPrinted = true;
    },
    { signal },
  );
  // A page that is hidden is leaving because a pupil has signed in, and must not be kept.
  const mayLeave = () => hasPrinted || document.body.hidden;
  addEventListener("beforeunload", (event) => mayLeave() || event.preventDefault(), { signal });
  const leave = () => redirect({ class: group.group_id });
  const askToLeave = () =>
    hasPrinted ? leave() : confirmFirst("card.toClass", "card.unprinted", leave);
  const view = () =>
    page(
      { name: "cards", title: t("card.cards"), back: null },
      h("p.warning", {}, t("card.printNow")),
      h(
        "div.buttons",
        {},
        button(t("card.print"), () => print(), { class: "primary" }),
        button(t("card.toClass"), askToLeave),
      ),
      h(
        "ul.pupil-cards",
        {},
        cards.map((card) => cardView(group, card)),
      ),
    );
  showInstead({ view, close: () => open.abort() });
}

/**
 * @param {Group} group
 * @param {PupilCard} card
 */
function cardView(group, { name, code, qr }) {
  const how = t("card.printedHow", { site: new URL(siteUrl()).host, card: t("card.title") });
  return h(
    "li",
    {},
    qrCode(qr, t("card.qr", { name })),
    h(
      "div",
      {},
      h("b", {}, h("bdi", {}, name)),
      h("small", {}, group.name),
      h("small", {}, brand.name),
      h("small", {}, how),
    ),
    h("p.secret", { translate: "no" }, code),
    h("small", {}, t("card.keep")),
  );
}
