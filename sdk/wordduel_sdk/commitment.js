import { sha256 } from "./sha256.js";

/** @param {import("./store.js").Store} store */
export async function witnessIn(store) {
  let seen = await store.get("commitment");
  /** @param {import("../types/protocol.js").RoomView} state */
  return ({ round_id: roundId, commitment, reveal }) => {
    const isSeen = seen?.roundId === roundId;
    if (reveal && isSeen) {
      return sha256(`${reveal.salt}:${reveal.letters}`) === seen.commitment ? "held" : "broken";
    }
    if (commitment && !reveal && !isSeen) {
      seen = { roundId, commitment };
      store.set("commitment", seen);
    }
    return null;
  };
}
