// Short names for the SDK's generated types. For the type checker; never served.

import type { MatchRecord, PuzzleView, StandingView } from "../../../sdk/types/protocol.js";

export type {
  AnalysedMove as Move,
  Analysis,
  Config,
  DeviceView as Device,
  Identity,
  LanguageView as Language,
  LeaderView as Leader,
  LinkCode,
  MatchSummary,
  Mode,
  Opener,
  OptionsView as Options,
  Profile,
  PuzzleSummary,
  PuzzleView as Puzzle,
  RatingChange,
  RatingStep,
  RatingView as Rating,
  ResultView as Result,
  RoomOptions as OptionChanges,
  RoomView as Room,
  RowView as Row,
  SeatView as Seat,
  Statistics,
  WatcherView as Watcher,
} from "../../../sdk/types/protocol.js";

/** A puzzle is reviewed as a match too. */
export type Match = MatchRecord & { puzzle?: PuzzleView };
export type Player = Pick<StandingView, "seat" | "player_id" | "name" | "bot">;
export type Problem = { code: string; message: string };
