// This device's notifications: one switch for them all, and one for each kind.

import { siteUrl } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { toast } from "../../core/notifications.js";
import { toggle } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { RequestRunner } from "../../ui/requests.js";
import { installing } from "./asking.js";
import { choice, chooseKinds, isOn, obstacle, turnOff, turnOn } from "./subscription.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { NotificationKind } from "../../protocol.js" */

/** @type {NotificationKind[]} */
const KINDS = ["turn", "reminder", "offer", "result", "invitation", "homework"];

/** @returns {Screen} */
export function openScreen() {
  const requests = new RequestRunner();

  /** @param {boolean} isWanted */
  const switchAll = (isWanted) =>
    requests.run(async () => {
      if (!isWanted) await turnOff();
      else if (!(await turnOn())) toast(t("push.refused"));
    });

  /** @param {NotificationKind} kind */
  function kindSwitch(kind) {
    const wanted = choice()?.kinds ?? KINDS;
    const others = wanted.filter((other) => other !== kind);
    return toggle(t(`push.kind.${kind}`), wanted.includes(kind), (isWanted) =>
      requests.run(() => chooseKinds(isWanted ? [...others, kind] : others)),
    );
  }

  function content() {
    const inTheWay = obstacle();
    if (inTheWay === "install") return h("div.panel", {}, installing());
    if (inTheWay) return h("p.warning", {}, t(`push.${inTheWay}`, { site: siteUrl() }));
    return h(
      "div.stack",
      { "aria-busy": String(requests.isRunning) },
      h("div.panel", {}, toggle(t("push.here"), isOn(), switchAll)),
      isOn() && h("div.panel", {}, KINDS.map(kindSwitch)),
    );
  }

  const view = () =>
    page(
      { name: "notifications", title: t("push.title") },
      h("p.subtitle", {}, t("push.about")),
      content(),
    );
  return { view, close: () => requests.stop() };
}
