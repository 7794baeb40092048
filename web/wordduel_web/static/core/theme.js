// The theme, which follows the device until one is chosen.

import { recall, remember } from "./storage.js";

export const THEMES = /** @type {const} */ (["auto", "light", "dark", "contrast"]);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersContrast = matchMedia("(prefers-contrast: more)");
const forcesColours = matchMedia("(forced-colors: active)");
for (const wish of [prefersDark, prefersContrast, forcesColours]) {
  wish.addEventListener("change", applyTheme);
}

export function chosenTheme() {
  return THEMES.find((theme) => theme === recall("theme")) ?? "auto";
}

/** @param {typeof THEMES[number]} theme */
export function chooseTheme(theme) {
  remember("theme", theme);
  applyTheme();
}

export function applyTheme() {
  const root = document.documentElement;
  // Marks keep their own colours where the rest are forced, so must suit the forced background.
  const followsDevice = chosenTheme() === "auto" || forcesColours.matches;
  root.dataset.theme = followsDevice ? deviceTheme() : chosenTheme();
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

function deviceTheme() {
  if (forcesColours.matches) return prefersDark.matches ? "contrast" : "light";
  if (prefersContrast.matches) return "contrast";
  return prefersDark.matches ? "dark" : "light";
}
