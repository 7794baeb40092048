/**
 * Follows a venue's states, and gives a verdict once it has seen a commitment and, later, its word.
 * @param {import("./store.js").Store} store
 */
export function witnessIn(store: import("./store.js").Store): Promise<({ round_id: roundId, commitment, reveal }: import("../types/protocol.js").RoomView) => "held" | "broken" | null>;
/**
 * @param {string} commitment
 * @param {{salt: string, letters: string}} reveal
 */
export function verdictOn(commitment: string, { salt, letters }: {
    salt: string;
    letters: string;
}): "held" | "broken";
