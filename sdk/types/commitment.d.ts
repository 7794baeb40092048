/** @param {import("./store.js").Store} store */
export function witnessIn(store: import("./store.js").Store): Promise<({ round_id: roundId, commitment, reveal }: import("../types/protocol.js").RoomView) => "held" | "broken" | null>;
