// Entering a new room from another screen, which hands it over to the room's own.

import { go } from "../../core/router.js";
import { askInSheet, runningElsewhere } from "../../game/running-match.js";
import { loadScreen } from "../../ui/screens.js";

/** @import { RequestRunner } from "../../ui/requests.js" */
/** @import { Room as LiveRoom } from "../../wordduel_sdk/index.js" */

/** @type {LiveRoom | null} */
let entered = null;

/**
 * Goes to a new room. Its screen is loaded first, so that no seat is taken that cannot be shown.
 * @param {RequestRunner} requests
 * @param {(signal: AbortSignal) => Promise<LiveRoom>} enter
 */
export function goToNewRoom(requests, enter) {
  /** @param {AbortSignal} signal */
  async function proceed(signal) {
    entered = await enter(signal);
    go({ room: entered.code });
  }

  requests.run(async (signal) => {
    const [running] = await Promise.all([runningElsewhere(), loadScreen("room")]);
    if (signal.aborted) return;
    if (running) askInSheet(running, () => requests.run(proceed));
    else await proceed(signal);
  });
}

/** Whether `takeOver` has a room to give. */
export function hasEntered() {
  return entered !== null;
}

/** The room that was just entered, if there is one. */
export function takeOver() {
  const live = entered;
  entered = null;
  return live;
}
