export { WordDuel } from "./client.js";
export { WordDuelError } from "./http.js";
export { fold, roomCode, upper } from "./text.js";

/** @typedef {import("./room.js").Room} Room */
