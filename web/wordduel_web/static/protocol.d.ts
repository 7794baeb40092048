// Short names for the SDK's generated types. For the type checker; never served.

import type { MatchRecord, StandingView } from "../../../sdk/types/protocol.js";
import type { TextKey } from "./core/i18n.js";

export type {
  AnalysedMove as Move,
  Analysis,
  BestMove,
  Config,
  Consequences,
  DailyStanding,
  DeviceView as Device,
  DueWord,
  Holdings,
  Identity,
  LanguageView as Language,
  LeaderboardNeeds as Needs,
  LeaderView as Leader,
  LinkCode,
  ListDoubt,
  ListLayout,
  MarksBoard as Board,
  MatchSummary,
  Mode,
  Opener,
  OptionsView as Options,
  PartyOptionsView as PartyOptions,
  PartyRecord,
  PartyResults,
  PartyStanding as Standing,
  PartySummary,
  PartyView as Party,
  PlaceView as HeldPlace,
  Profile,
  PuzzleSummary,
  PuzzleView as Puzzle,
  RatingChange,
  RatingStep,
  RatingView as Rating,
  ReadList,
  ResultRound,
  ResultView as Result,
  RoomOptions as OptionChanges,
  RoomView as Room,
  RowView as Row,
  SeatView as Seat,
  SkipReason,
  Stakes,
  Statistics,
  TriedWord,
  UsedList,
  WatcherView as Watcher,
  WordGroup,
  WrittenList,
} from "../../../sdk/types/protocol.js";

/** Solo play is reviewed as a match too. If a person chose its words, `chosenNote` says so. */
export type Match = MatchRecord & { chosenNote?: TextKey };
export type Player = Pick<StandingView, "seat" | "player_id" | "name" | "bot">;
export type Problem = { code: string; message: string; until?: number };
