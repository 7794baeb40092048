// Modules that are fetched only when they are first needed.

import { byId } from "./dom.js";

const NOT_LOADED = { code: "not_loaded", message: "" };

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
 * @param {string} name No other has it.
 * @param {() => Promise<M>} importer
 * @returns {Lazy<M>}
 */
export function lazy(name, importer) {
  return {
    name,
    loaded: null,
    async load() {
      // The page lists all that the module imports, so that it comes in one round trip.
      document.head.append(/** @type {HTMLTemplateElement} */ (byId(`preload-${name}`)).content);
      const module = await importer().catch(() => Promise.reject(NOT_LOADED));
      this.loaded = module;
      return module;
    },
  };
}
