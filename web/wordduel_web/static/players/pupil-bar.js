// Whose card has signed this computer in, and the way out. It stands above every screen.

import { byId, draw, h, onRedraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/controls.js";
import { onSignedOut } from "../ui/requests.js";
import { cardHolder, leaveCard } from "./guest.js";

export function showPupilBar() {
  // The teacher has replaced their card, or removed them.
  onSignedOut(() => Boolean(cardHolder && leaveCard()));
  onRedraw(() => {
    const content = cardHolder && [
      h("bdi", {}, cardHolder.name),
      button(t("card.notMe"), leaveCard),
    ];
    draw(byId("pupil"), content ?? []);
  });
}
