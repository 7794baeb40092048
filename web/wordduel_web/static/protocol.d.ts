// The parts of the server's protocol that the client reads. For the type checker; never served.

export type Mode = "race" | "duel";
export type Level = "easy" | "medium" | "hard";
export type Phase = "lobby" | "card" | "playing" | "closing" | "reveal" | "finished";

export interface Key {
  label: string;
  tiles: string;
  code: string | null;
}

export interface Language {
  code: string;
  name: string;
  alphabet: string;
  keyboard: Key[][];
  folds: Record<string, string>;
  capitals: Record<string, string>;
}

export interface Config {
  socket_url: string;
  site_url?: string;
  languages: Language[];
}

export interface Guest {
  player_id: string;
  name: string;
  token: string;
}

export interface Options {
  mode: Mode;
  language: string;
  seats: number;
  rounds?: number;
  round_seconds?: number;
}

export interface Row {
  letters: string | null;
  marks: string;
  seat?: number;
}

export interface Player {
  seat: number;
  player_id: string | null;
  name: string;
  bot: Level | null;
  total?: number;
}

export interface Seat extends Player {
  connected: boolean;
  left: boolean;
  wants_rematch: boolean;
  rows?: Row[];
  solve_order?: number | null;
  points?: number | null;
  skips?: number;
}

export interface Result {
  mode: Mode;
  winners: number[];
  draw: boolean;
  reason: "points" | "solved" | "skips" | "resigned" | "board_full";
  standings: (Player & { total: number; rank: number })[];
}

export interface Room {
  code: string;
  options: Options;
  quick: boolean;
  phase: Phase;
  phase_ends_at: number | null;
  match_id: string | null;
  round: number | null;
  round_id: string | null;
  commitment: string | null;
  you: number | null;
  host: number | null;
  hosting: boolean;
  watchers: number;
  seats: Seat[];
  past_rounds: { word: string }[];
  reveal: { word: string; letters: string; salt: string } | null;
  result: Result | null;
  board?: Row[];
  turn?: number | null;
  turn_id?: string | null;
  ending?: { reason: Result["reason"]; winner: number | null } | null;
}

export interface Problem {
  code: string;
  message: string;
}

export interface Message {
  action: string;
  [field: string]: unknown;
}

export type Frame = { reply_to?: string | null } & (
  | { type: "state"; version: number; now: number; room: Room }
  | { type: "pong"; now: number }
  | ({ type: "error" } & Problem)
);

export interface MatchSummary {
  match_id: string;
  finished_at: number;
  options: Options;
  you: number;
  result: Result;
}

export interface Match extends MatchSummary {
  rounds: { word: string; letters: string; rows: Row[] }[];
}

export interface Move {
  seat: number;
  word: string;
  letters: string;
  marks: string;
  candidates_before: number;
  candidates_after: number;
  expected_bits: number;
  bits: number;
  remaining: string[] | null;
  best: { word: string; expected_bits: number; perfect?: number };
  skill?: number;
  luck?: number;
  perfect?: number;
  rival_chance?: number;
}

export interface Analysis {
  rounds: { word: string; moves: Move[] }[];
}

export interface Opener {
  word: string;
  letters: string;
  expected_bits: number;
  perfect?: number;
}
