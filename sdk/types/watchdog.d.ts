export class Watchdog {
    now(): number;
    /**
     * @param {number} serverMs
     * @param {boolean} isReply
     * @param {boolean} isNews
     */
    heard(serverMs: number, isReply: boolean, isNews: boolean): void;
    /**
     * What to send now, if anything.
     * @param {State} room
     */
    due(room: State): "sync" | "ping" | null;
    #private;
}
export type State = {
    phase: string;
    phase_ends_at: number | null;
    you: unknown;
    turn?: number | null;
};
