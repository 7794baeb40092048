// Short names for the SDK's generated types. For the type checker; never served.

import type { StandingView } from "../../../sdk/types/protocol.js";

export type {
  AnalysedMove as Move,
  Analysis,
  Config,
  DeviceView as Device,
  Identity,
  LanguageView as Language,
  LeaderView as Leader,
  LinkCode,
  MatchRecord as Match,
  MatchSummary,
  Mode,
  Opener,
  OptionsView as Options,
  Profile,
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

export type Player = Pick<StandingView, "seat" | "player_id" | "name" | "bot">;
export type Problem = { code: string; message: string };
