// Asking once, at a moment when there is something to be told of. Only a tap on this makes the
// browser ask. A screen that shows it needs this folder's late texts.

import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { cardHolder } from "../../players/guest.js";
import { button } from "../../ui/controls.js";
import { RequestRunner } from "../../ui/requests.js";
import { showSheet } from "../../ui/sheet.js";
import { choice, obstacle, turnOff, turnOn } from "./subscription.js";

const requests = new RequestRunner();

/** @param {"turn" | "invitation" | "homework"} news What they would be told of. */
export function notificationOffer(news) {
  const inTheWay = obstacle();
  if (cardHolder || choice() || (inTheWay && inTheWay !== "install")) return null;
  const explain = () => showSheet("push.title", installing);
  const ask = () =>
    requests.run(async () => toast(t((await turnOn()) ? "push.on" : "push.refused")));
  const decline = () => turnOff().then(redraw);
  return h(
    "div.panel.push-offer",
    { "aria-busy": String(requests.isRunning) },
    h("p", {}, t(`push.ask.${news}`)),
    h(
      "div.buttons",
      {},
      button(t("push.yes"), inTheWay ? explain : ask),
      button(t("push.no"), decline, { class: "quiet" }),
    ),
  );
}

/** How to, on an iPhone or an iPad. */
export function installing() {
  const steps = /** @type {const} */ (["share", "add", "link", "allow"]);
  const items = steps.map((step) => h("li", {}, t(`push.install.${step}`)));
  return [h("p", {}, t("push.install")), h("ol.install-steps", {}, items)];
}
