// Physical keyboards. Plain keys are read as they are pressed. Dead keys, input methods and pasting
// need a real text field, so an unseen one mirrors the draft; screen readers type in it too.

import { isDialogOpen } from "../core/dialog.js";
import { t } from "../core/i18n.js";
import { fold } from "../wordduel_sdk/index.js";
import { tilesForKey } from "./letters.js";

const KEY_TAKEN_BY_INPUT_METHOD = 229;

export class Typing {
  #field = document.createElement("input");
  #listening = new AbortController();
  #isComposing = false;
  #submitWhenComposed = false;
  #draft;
  #language;

  /**
   * @param {import("./typed-row.js").PlayableRow} draft
   * @param {() => import("../protocol.js").Language} language
   */
  constructor(draft, language) {
    this.#draft = draft;
    this.#language = language;
    const field = this.#field;
    Object.assign(field, { id: "guess", className: "unseen", autocomplete: "off" });
    Object.assign(field, { autocapitalize: "off", spellcheck: false });
    // On a touch screen the game's keyboard is the one to use; the device's would cover the board.
    if (matchMedia("(pointer: coarse)").matches) field.inputMode = "none";
    else field.dataset.start = "";

    field.addEventListener("input", () => draft.replace(fold(language(), field.value)));
    field.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    field.addEventListener("compositionend", () => this.#composed());
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#pressed(event), { signal });
    // A closing dialog gives the focus back to its button, where Enter would open it again.
    const backToRow = () => draft.isOpen && draft.tiles.length > 0 && this.focus();
    document.addEventListener("close", backToRow, { signal, capture: true });
  }

  /** The text field, brought up to date, for a view to include. */
  field() {
    const field = this.#field;
    const word = this.#draft.tiles.join("");
    field.setAttribute("aria-label", t("match.yourGuess"));
    const language = this.#language();
    field.lang = language.code;
    const hasStrays = !this.#isComposing && [...field.value].some((c) => !fold(language, c));
    // Writing to the field interrupts an input method, so it is left alone while it agrees.
    if (hasStrays || fold(language, field.value) !== word) {
      field.value = word;
      this.#isComposing = false;
    }
    return field;
  }

  /** Makes Enter play the row, whatever had the focus before. */
  focus() {
    if ("start" in this.#field.dataset) this.#field.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }

  stop() {
    this.#listening.abort();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    if (!this.#draft.isOpen || isDialogOpen()) return;
    const isEnter = event.key === "Enter" || event.code.endsWith("Enter");
    if (event.isComposing || event.keyCode === KEY_TAKEN_BY_INPUT_METHOD) {
      // Browsers report this Enter before the composition ends, after it, or both. A second submit
      // finds the row already gone.
      if (isEnter && this.#isComposing) this.#submitWhenComposed = true;
      else if (isEnter) this.#draft.submit();
    } else if (isEnter) {
      const isForControl = event.target instanceof Element && event.target.closest("button, a");
      if (!isForControl && !event.repeat) this.#draft.submit();
    } else this.#edit(event);
  }

  /** @param {KeyboardEvent} event */
  #edit(event) {
    const tiles = tilesForKey(this.#language(), event);
    const isErase = event.key === "Backspace";
    if (tiles || isErase || event.key === "Dead") this.#field.focus({ preventScroll: true });
    if (tiles) this.#draft.type(tiles);
    else if (isErase) this.#draft.erase();
    else return;
    event.preventDefault();
  }

  #composed() {
    this.#isComposing = false;
    // The composed text may reach the field only after this event.
    if (this.#submitWhenComposed) setTimeout(() => this.#draft.submit());
    this.#submitWhenComposed = false;
  }
}
