import { page } from "./page.js";
import { failure } from "./requests.js";

/**
 * @param {import("../protocol.js").Problem} problem Why the page, or a screen, could not start.
 * @returns {import("../core/router.js").Screen}
 */
export function unreachableScreen(problem) {
  const retry = () => location.reload();
  addEventListener("online", retry);
  return {
    view: () => page({ name: "notice", title: "Word Duel" }, failure(problem, retry)),
    close: () => removeEventListener("online", retry),
  };
}
