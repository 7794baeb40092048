export { WordDuel } from "./client.js";
export { WordDuelError } from "./http.js";
export type Room = import("./room.js").Room;
export { fold, roomCode, upper } from "./text.js";
