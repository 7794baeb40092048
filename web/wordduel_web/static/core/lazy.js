// Modules that are fetched only when they are first needed.

import { byId } from "./dom.js";
import { addLateTexts } from "./i18n.js";

// A bucket answers 403 for a file that it does not have.
const GONE = [403, 404];

/**
 * @template M
 * @typedef {object} Lazy
 * @property {string} name
 * @property {M | null} loaded
 * @property {() => Promise<M>} load Rejects with a problem that `explain` can put into words.
 */

/**
 * preloads.py finds these calls, so write them as `lazy(name, () => import(path))`, with literals.
 * @template M
 * @param {string} name No other has it. A sheet of that name in `late-styles` comes with it.
 * @param {() => Promise<M>} importer
 * @param {string[]} folders Those whose `late-texts` the module needs.
 * @returns {Lazy<M>}
 */
export function lazy(name, importer, ...folders) {
  /** @type {Promise<unknown> | undefined} */
  let styles;
  return {
    name,
    loaded: null,
    async load() {
      // The page lists all that the module imports, so that it comes in one round trip.
      const links = /** @type {HTMLTemplateElement} */ (byId(`preload-${name}`)).content;
      const sheet = /** @type {HTMLElement | null} */ (links.querySelector("[rel=stylesheet]"));
      if (sheet)
        styles = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
      document.head.append(links);
      const all = Promise.all([importer(), styles, ...folders.map(addLateTexts)]);
      const [module] = await all.catch(async () => {
        throw { code: (await isOutdated()) ? "outdated" : "not_loaded", message: "" };
      });
      this.loaded = module;
      return module;
    },
  };
}

/** Whether the site has been upgraded since this page was loaded, so that its files are gone. */
export async function isOutdated() {
  const reply = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  return GONE.includes(reply?.status ?? 0);
}
