// Asking again while the rival may move. Each request costs the operator money, so it stops when
// the page is hidden or nobody has touched it for a while, and goes on when they come back.

import { redraw } from "../../core/dom.js";
import { onPush } from "../../core/service-worker.js";

const AT_FIRST_EVERY_MS = 4000;
const AT_FIRST_FOR_MS = 2 * 60_000;
const LATER_EVERY_MS = 8000;
const FOLLOW_FOR_MS = 10 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown"];

export class Following {
  /** Whether it would ask, but for the player's being away. */
  isPaused = false;
  #seenAt = performance.now();
  #timer = 0;
  #open = new AbortController();
  #refresh;
  #mayChange;

  /**
   * @param {() => Promise<unknown>} refresh It never rejects.
   * @param {() => boolean} mayChange
   */
  constructor(refresh, mayChange) {
    this.#refresh = refresh;
    this.#mayChange = mayChange;
    const { signal } = this.#open;
    const cameBack = () => {
      this.#seenAt = performance.now();
      this.#ask();
    };
    for (const event of SIGNS_OF_LIFE) addEventListener(event, () => this.#noteLife(), { signal });
    document.addEventListener("visibilitychange", cameBack, { signal });
    addEventListener("online", cameBack, { signal });
    signal.addEventListener("abort", onPush(cameBack));
    this.#later();
  }

  stop() {
    this.#open.abort();
    clearTimeout(this.#timer);
  }

  #noteLife() {
    this.#seenAt = performance.now();
    if (this.isPaused) this.#ask();
  }

  async #ask() {
    clearTimeout(this.#timer);
    if (document.hidden) return;
    this.#pause(false);
    await this.#refresh();
    this.#later();
  }

  #later() {
    clearTimeout(this.#timer);
    if (this.#open.signal.aborted) return;
    const isEarly = performance.now() - this.#seenAt < AT_FIRST_FOR_MS;
    this.#timer = setTimeout(() => this.#look(), isEarly ? AT_FIRST_EVERY_MS : LATER_EVERY_MS);
  }

  #look() {
    if (!this.#mayChange()) this.#later();
    else if (performance.now() - this.#seenAt < FOLLOW_FOR_MS) this.#ask();
    else this.#pause(true);
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    this.isPaused = isPaused;
    redraw();
  }
}
