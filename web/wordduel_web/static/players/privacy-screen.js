// What the site keeps. It asks the server nothing, so it makes no guest, and a banned one can read it.

import { config } from "../core/api.js";
import { h } from "../core/dom.js";
import { pieces, t } from "../core/i18n.js";
import { page } from "../ui/page.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Screen } from "../core/router.js" */

const KEPT = /** @type {const} */ ([
  "day",
  "month",
  "parties",
  "reports",
  "suggestions",
  "evidence",
  "year",
  "groups",
  "slowDuels",
  "actions",
  "forgotten",
  "counts",
]);

/** @returns {Screen} */
export function openScreen() {
  return { view };
}

function view() {
  const ownData = t("privacy.ownData", {
    download: t("data.download"),
    forget: t("forget.title"),
    former: t("name.forgotten"),
  });
  const kept = KEPT.map((what) => h("li", {}, t(`privacy.${what}`)));
  return page(
    { name: "privacy", title: t("privacy.title") },
    h("p.subtitle", {}, t("privacy.summary")),
    section(t("privacy.operatorTitle"), contact()),
    section(t("privacy.profileTitle"), t("privacy.profile"), t("privacy.profileLife")),
    section(t("privacy.keptTitle"), h("ul", {}, kept), t("privacy.expired")),
    section(t("privacy.nameTitle"), t("privacy.name"), t("privacy.guesses"), t("privacy.members")),
    section(
      t("privacy.classTitle"),
      t("privacy.pupilKept"),
      t("privacy.pupilSeen"),
      t("privacy.pupilErased"),
      t("privacy.homework"),
    ),
    section(t("push.title"), t("privacy.push"), t("privacy.chat")),
    section(t("privacy.browserTitle"), t("privacy.browser")),
    section(t("privacy.logsTitle"), t("privacy.logs"), t("privacy.webhooks")),
    section(t("privacy.ownDataTitle"), ownData, t("privacy.ownDataBanned")),
  );
}

/**
 * @param {string} title
 * @param {Child[]} parts A string is a paragraph.
 */
function section(title, ...parts) {
  const content = parts.map((part) => (typeof part === "string" ? h("p", {}, part) : part));
  return h("section.panel", {}, h("h2", {}, title), content);
}

function contact() {
  const { contact: address } = config;
  if (!address) return t("privacy.noContact");
  // Whatever else it is, it can only become the address of a letter.
  const mailbox = address.split("@").map(encodeURIComponent).join("@");
  const href = /^https:/i.test(address) ? address : `mailto:${mailbox}`;
  const link = h("a", { href, translate: "no" }, address);
  return h("p", {}, pieces("privacy.contact", { contact: link }));
}
