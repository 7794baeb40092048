// The second tap of a double tap must not press whatever the first one brought under the finger.

const CONTROLS = "a, button, label, summary, dialog";

export function startGuardingTaps() {
  let isUnchanged = () => true;

  /** @param {MouseEvent} event */
  function guard(event) {
    if (event.detail > 1 && !isUnchanged()) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const under = () => document.elementFromPoint(event.x, event.y)?.closest(CONTROLS);
      const control = under();
      const label = control?.textContent;
      isUnchanged = () => under() === control && control?.textContent === label;
    }
  }
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
