// The server commits to each word before the round, so a client can check that it never changed.

import { sha256 } from "./sha256.js";

/**
 * Follows a venue's states, and gives a verdict once it has seen a commitment and, later, its word.
 * @param {import("./store.js").Store} store
 */
export async function witnessIn(store) {
  let seen = await store.get("commitment");
  /** @param {import("../types/protocol.js").RoomView} state */
  return ({ round_id: roundId, commitment, reveal }) => {
    const isSeen = seen?.roundId === roundId;
    if (reveal && isSeen) return verdictOn(seen.commitment, reveal);
    if (commitment && !reveal && !isSeen) {
      seen = { roundId, commitment };
      store.set("commitment", seen);
    }
    return null;
  };
}

/**
 * @param {string} commitment
 * @param {{salt: string, letters: string}} reveal
 */
export function verdictOn(commitment, { salt, letters }) {
  return sha256(`${salt}:${letters}`) === commitment ? "held" : "broken";
}
