// Entering a new room from another screen, which hands it over to the room's own.

import { go } from "../../core/router.js";
import { loadScreen } from "../../ui/screens.js";

/** @import { Room as LiveRoom } from "../../wordduel_sdk/index.js" */

/** @type {LiveRoom | null} */
let entered = null;

/**
 * Goes to a new room. Its screen is loaded first, so that no seat is taken that cannot be shown.
 * @param {() => Promise<LiveRoom>} enter
 */
export async function goToNewRoom(enter) {
  await loadScreen("room");
  entered = await enter();
  go({ room: entered.code });
}

/** The room that was just entered, if there is one. */
export function takeOver() {
  const live = entered;
  entered = null;
  return live;
}
