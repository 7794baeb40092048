// The keyboards that type into a row: the player's own, and the one on the screen.

import { isDialogOpen } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { fold } from "../wordduel_sdk/index.js";
import { bestMarks, markName, spelled } from "./letters.js";

/** @import { Child, Props } from "../core/dom.js" */
/** @import { Language, Row } from "../protocol.js" */
/** @import { PlayableRow } from "./draft.js" */

const KEY_TAKEN_BY_INPUT_METHOD = 229;
/** Enter and erase together are as wide as this many letters. */
const CONTROL_COLUMNS = 3;
const ASCII = /^\p{ASCII}+$/u;

/**
 * Physical keyboards. Plain keys are read as they are pressed. Dead keys, input methods and pasting
 * need a real text field, so an unseen one mirrors the draft; screen readers type in it too.
 */
export class Typing {
  #field = document.createElement("input");
  #listening = new AbortController();
  #isComposing = false;
  #submitWhenComposed = false;
  #draft;
  #language;

  /**
   * @param {PlayableRow} draft
   * @param {() => Language} language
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

/**
 * @param {object} context
 * @param {Language} context.language
 * @param {PlayableRow} context.draft
 * @param {Typing} context.typing
 * @param {Row[]} played Their marks colour the keys.
 */
export function keyboard({ language, draft, typing }, played) {
  const best = bestMarks(played);

  /**
   * @param {Child[]} face
   * @param {() => void} press
   * @param {Props} props
   */
  function key(face, press, props) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      press();
      const byPointer = event.detail > 0;
      if (byPointer) typing.focus();
    };
    // A clicked key must not take the focus, or Enter would press it again.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return h("button.key", { type: "button", onclick, onmousedown, ...props }, face);
  }

  const rows = language.keyboard.map((row) =>
    row.map(({ label, tiles }) => {
      const mark = keyMark(tiles, best);
      const face = [spelled(language, label), mark && h("span.unseen", {}, ` ${markName(mark)}`)];
      return key(face, () => draft.type(tiles), { "data-mark": mark });
    }),
  );
  const lengths = rows.map((row) => row.length);
  const fewest = Math.min(...lengths);
  const columns = Math.max(fewest + CONTROL_COLUMNS, ...lengths);
  const shortestRow = rows[lengths.lastIndexOf(fewest)];
  const enter = { class: "wide enter", "aria-label": t("key.enter") };
  const erase = { class: "wide", "aria-label": t("key.erase") };
  shortestRow?.unshift(key([icon("enter")], () => draft.submit(), enter));
  shortestRow?.push(key([icon("erase")], () => draft.erase(), erase));

  return h(
    "div.keyboard",
    { role: "group", "aria-label": t("key.board"), style: { "--columns": columns } },
    rows.map((keys) => h("div", {}, keys)),
  );
}

/**
 * A key that types two tiles is only as good as the worse of them.
 * @param {string} tiles
 * @param {Map<string, string>} best
 */
function keyMark(tiles, best) {
  const marks = Array.from(tiles, (tile) => best.get(tile));
  if (marks.includes("-")) return "-";
  if (marks.includes(undefined)) return undefined;
  return marks.includes("A") ? "A" : "G";
}

/**
 * The tiles that a press of a physical key types; none for a shortcut.
 * @param {Language} language
 * @param {KeyboardEvent} event
 */
function tilesForKey(language, { key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  if (metaKey || (ctrlKey && !altKey)) return "";
  const character = [...key].length === 1 ? key : "";
  const tiles = fold(language, character);
  // AltGr (Ctrl and Alt, to Windows) and a Mac's Option make accented letters; the rest are shortcuts.
  if (altKey) return /\p{Script=Latin}/u.test(key) && !ASCII.test(key) ? tiles : "";
  if (tiles) return tiles;

  // Hardware for another alphabet types the letter at that place in this language's layout.
  const { hardware_keys: extras, keyboard } = language;
  const onScreen = keyboard.flat().find((place) => place.code === code)?.tiles;
  const atPlace = (shiftKey && extras[`Shift+${code}`]) || extras[code] || onScreen || "";
  const isForeignLetter = /\p{L}/u.test(character) && !ASCII.test(character);
  // A dead key is left to make its accent, unless this language has no Latin letter to put it on.
  const isPrintable = character !== "" || (key === "Dead" && !fold(language, "e"));
  return isForeignLetter || (isPrintable && !ASCII.test(atPlace)) ? atPlace : "";
}
