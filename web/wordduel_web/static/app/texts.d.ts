// The keys of every folder's texts. For the type checker; never served.

type KnownTextKey =
  | keyof typeof import("../core/texts/en.json")
  | keyof typeof import("../ui/texts/en.json")
  | keyof typeof import("../players/texts/en.json")
  | keyof typeof import("../players/late-texts/en.json")
  | keyof typeof import("../features/classes/texts/en.json")
  | keyof typeof import("../features/classes/late-texts/en.json")
  | keyof typeof import("../game/texts/en.json")
  | keyof typeof import("../features/groups/texts/en.json")
  | keyof typeof import("../features/matches/texts/en.json")
  | keyof typeof import("../features/moderation/texts/en.json")
  | keyof typeof import("../features/ratings/texts/en.json")
  | keyof typeof import("../features/parties/texts/en.json")
  | keyof typeof import("../features/parties/late-texts/en.json")
  | keyof typeof import("../features/puzzles/texts/en.json")
  | keyof typeof import("../features/rooms/texts/en.json")
  | keyof typeof import("./texts/en.json");
