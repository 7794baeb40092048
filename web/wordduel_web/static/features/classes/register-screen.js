// Adding pupils: the teacher pastes a register, sees what each will be called, and gets their cards.

import { api } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { explain, t } from "../../core/i18n.js";
import { isTooLong } from "../../players/names.js";
import { backLink, button } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { heedBan, RequestRunner, remote } from "../../ui/requests.js";
import { addPupils, readRegister } from "../../wordduel_sdk/classes.js";
import { group as fetchGroup } from "../../wordduel_sdk/groups.js";
import { showCards } from "./cards.js";
import { ifTheirs, notTheirs } from "./notices.js";

/** @import { Screen } from "../../core/router.js" */
/** @import { Group, Problem, ReadRegister } from "../../protocol.js" */

const READ_AFTER_MS = 500;
const MAY_HAVE_LANDED = ["offline", "try_again"];

/**
 * @param {URLSearchParams} query
 * @returns {Screen}
 */
export function openScreen(query) {
  const id = query.get("class") ?? "";
  const requests = new RequestRunner();
  // Made once, so that no redraw disturbs the typing. Children's names are not kept in the browser.
  const field = Object.assign(document.createElement("textarea"), {
    rows: 8,
    spellcheck: false,
    autocomplete: "off",
  });
  /** @type {ReadRegister | null} */
  let register = null;
  let [readFrom, complaint, timer] = ["", "", 0];
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(read, READ_AFTER_MS);
  });

  async function read() {
    const text = field.value;
    try {
      const found = text.trim() ? await readRegister(api, id, text) : null;
      if (text === field.value) [register, readFrom, complaint] = [found, text, ""];
    } catch (error) {
      const problem = /** @type {Problem} */ (error);
      if (heedBan(problem)) return;
      register = null;
      complaint = problem.code === "too_large" ? t("register.tooLarge") : explain(problem);
    }
    redraw();
  }

  /** @param {Group} group */
  async function add(group) {
    clearTimeout(timer);
    if (readFrom !== field.value || !register) await read();
    if (!register || readFrom !== field.value || faultIn(register)) return;
    try {
      const names = register.pupils.map(({ name }) => name);
      showCards(group, (await addPupils(api, id, names)).pupils);
    } catch (error) {
      await read(); // Any who were made after all now show as namesakes.
      if (!MAY_HAVE_LANDED.includes(/** @type {Problem} */ (error).code)) throw error;
      complaint = t("register.unsure");
    }
  }

  /** @param {Group} group */
  function form(group) {
    field.setAttribute("aria-label", t("register.names"));
    const pupils = register?.pupils ?? [];
    const hasNamesakes = pupils.some(({ name, shown_as: shown }) => shown && shown !== name);
    const busy = { class: "primary", "aria-busy": String(requests.isRunning) };
    return h(
      "div.stack.own-words",
      {},
      h("p.subtitle", {}, t("register.how")),
      h("p.warning", {}, t("register.firstName")),
      field,
      h("p.complaint", { role: "alert" }, complaint || (register && faultIn(register))),
      hasNamesakes && h("p.warning.doubt", {}, t("register.namesakes")),
      pupils.length > 0 && h("ol.panel.register", {}, pupils.map(pupilLine)),
      h(
        "div.dock",
        {},
        h("p.tally", { role: "status" }, register && t("class.pupils", { count: pupils.length })),
        button(t("register.make"), () => requests.run(() => add(group)), busy),
      ),
    );
  }

  const content = remote(
    () => ifTheirs(() => fetchGroup(api, id)),
    (group) => (group?.invite_code ? form(group) : notTheirs("class.notTeacher")),
  );
  const frame = () => ({
    name: "pupils",
    title: t("register.title"),
    back: backLink({ class: id }),
  });
  return { view: () => page(frame(), content()), close: () => clearTimeout(timer) };
}

/** @param {ReadRegister} register */
function faultIn({ pupils, places }) {
  if (pupils.length > places) return t("register.tooMany", { count: pupils.length, places });
  if (pupils.some(({ fault }) => fault)) return t("register.mend");
  return pupils.length ? "" : t("register.none");
}

/** @param {ReadRegister["pupils"][number]} pupil */
function pupilLine({ name, shown_as: shown }) {
  const fault = !shown && t(isTooLong(name) ? "name.tooLong" : "name.invalid");
  const look = { class: shown !== name && "doubt" };
  return h("li", look, h("bdi", {}, shown ?? name), fault && h("span.complaint", {}, fault));
}
