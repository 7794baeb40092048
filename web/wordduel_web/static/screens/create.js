import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { wordLanguage } from "../net/config.js";
import { game } from "../net/game.js";
import { button, link } from "../views/controls.js";
import { optionsForm, RACE_DEFAULTS } from "../views/options.js";
import { page } from "../views/page.js";
import { Errand } from "../views/remote.js";
import { goToNewRoom } from "./lazy.js";

/** @returns {import("../core/router.js").Screen} */
export function openScreen() {
  const options = {
    mode: /** @type {import("../protocol.js").Mode} */ ("race"),
    language: wordLanguage(),
    ...RACE_DEFAULTS,
  };
  const errand = new Errand();

  /** @param {object} changes */
  function change(changes) {
    Object.assign(options, changes);
    redraw();
  }

  /** @param {AbortSignal} signal */
  function create(signal) {
    const { mode, language } = options;
    const body = mode === "race" ? options : { mode, language };
    return goToNewRoom(() => game.createRoom(body, { signal }));
  }

  const view = () =>
    page(
      { name: "create", title: t("create.title") },
      h("p.subtitle", {}, t(`mode.${options.mode}Pitch`)),
      h("div.panel", {}, optionsForm(options, change)),
      button(t("create.submit"), () => errand.run(create), {
        class: "primary",
        "aria-busy": String(errand.isRunning),
      }),
      link(t("challenge.own"), { page: "challenges" }, { class: "centred" }),
    );
  return { view, close: () => errand.stop() };
}
