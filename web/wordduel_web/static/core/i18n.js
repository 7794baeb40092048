// The interface language. The word language is a room's own, and comes from the server.

import { brand } from "./brand.js";
import { recall, remember } from "./storage.js";

/** @import { Problem } from "../protocol.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {KnownTextKey} TextKey */

/** Each has a file named for its code in every folder of texts. */
export const LOCALES = new Map([
  ["en", "English"],
  ["fr", "Français"],
  ["es", "Español"],
  ["tr", "Türkçe"],
  ["ru", "Русский"],
  ["pl", "Polski"],
  ["ko", "한국어"],
]);

export let locale = "en";
/** @type {Record<string, string | Record<string, string>>} */
let texts = {};
/** assets.py joins every folder's `texts` into the first. The others are folders' `late-texts`. */
const sources = new Set(["texts"]);

/** @type {Promise<unknown>} Settles once the latest choice of language has loaded, or failed to. */
let chosen = Promise.resolve();

/** @param {string} [choice] Without one: the last choice, else the browser's preference. */
export function chooseLocale(choice) {
  const loading = loadLocale(choice);
  chosen = loading.catch(() => {});
  return loading;
}

/** @param {string} [choice] */
async function loadLocale(choice) {
  const browsers = navigator.languages.map((tag) => tag.split("-")[0]);
  const wishes = [choice, recall("locale"), ...browsers];
  const code = wishes.find((wish) => LOCALES.has(wish)) ?? "en";
  texts = Object.assign({}, ...(await Promise.all([...sources].map((own) => textsIn(own, code)))));
  locale = code;
  if (choice) remember("locale", choice);
  document.documentElement.lang = code;
}

/**
 * @param {string} folder One whose `late-texts` most visits never need.
 * @returns {Promise<void>}
 */
export async function addLateTexts(folder) {
  const source = `${folder}/late-texts`;
  if (sources.has(source)) return;
  await chosen;
  const code = locale;
  const more = await textsIn(source, code);
  if (code !== locale) return addLateTexts(folder);
  Object.assign(texts, more);
  sources.add(source);
}

/**
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values] `count` also chooses the plural form.
 */
export function t(key, values = {}) {
  return pieces(key, values).join("");
}

/**
 * As `t`, for a text with elements in it.
 * @param {TextKey} key
 * @param {Record<string, Child | number>} values
 */
export function pieces(key, values) {
  if (!texts[key]) console.error(`No text for ${key}`);
  const entry = texts[key] ?? key;
  const text = typeof entry === "string" ? entry : pluralForm(entry, Number(values.count));
  /** @type {typeof values} */
  const all = { siteName: brand.name, ...values };
  return text.split(/\{(\w+)\}/).map((piece, index) => {
    const value = index % 2 ? all[piece] : piece;
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {string} key One that there may be no text for. */
export function optionalText(key) {
  const text = texts[key];
  return typeof text === "string" ? text : null;
}

/** @param {Problem} problem */
export function explain({ code, message }) {
  return optionalText(`error.${code}`) ?? message;
}

/** @param {number} value */
export function number(value, decimals = 0) {
  return value.toLocaleString(locale, digits(decimals));
}

/** @param {number} share From 0 to 1. */
export function percent(share, decimals = 0) {
  return share.toLocaleString(locale, { style: "percent", ...digits(decimals) });
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat(locale).format(items);
}

/** @param {number} ms */
export function dateAndTime(ms) {
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} ms */
export function date(ms) {
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium" });
}

/** @param {number} ms The start of a day in UTC, which further west is still the day before. */
export function utcDate(ms) {
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

/**
 * @param {string} source
 * @param {string} code
 */
async function textsIn(source, code) {
  return (await fetch(new URL(`../${source}/${code}.json`, import.meta.url))).json();
}

/**
 * @param {Record<string, string>} forms
 * @param {number} count
 */
function pluralForm(forms, count) {
  return forms[new Intl.PluralRules(locale).select(count)] ?? forms.other ?? "";
}

/** @param {number} decimals */
function digits(decimals) {
  return { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
}
