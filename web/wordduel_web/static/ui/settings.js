// The sheet for the interface's language, its theme and its sounds.

import { areCuesOn, switchCues } from "../core/cues.js";
import { redraw } from "../core/dom.js";
import { chooseLocale, LOCALES, locale, t } from "../core/i18n.js";
import { isOutdated } from "../core/lazy.js";
import { toast } from "../core/notifications.js";
import { installWorker } from "../core/service-worker.js";
import { chooseTheme, chosenTheme, THEMES } from "../core/theme.js";
import { languageSelect, segments, toggle } from "./controls.js";
import { showSheet } from "./sheet.js";

export function showSettings() {
  showSheet("settings.title", () => {
    const themes = THEMES.map((value) => ({ value, label: t(`theme.${value}`) }));
    return [
      languageSelect(t("settings.language"), [...LOCALES], locale, switchLocale),
      segments(t("settings.theme"), themes, chosenTheme(), chooseTheme),
      toggle(t("settings.cues"), areCuesOn(), switchCues),
    ];
  });
}

/** @param {string} code */
async function switchLocale(code) {
  await chooseLocale(code).then(installWorker, async () =>
    toast(t((await isOutdated()) ? "error.outdated" : "settings.languageFailed")),
  );
  redraw();
}
