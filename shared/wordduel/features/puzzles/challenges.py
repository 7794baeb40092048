"""Making a challenge: of a random word, a word of one's own, or a round that one raced."""

from wordduel.features.matches.items import find_record, round_of
from wordduel.features.puzzles import items
from wordduel.features.puzzles.items import BOARDS, PUZZLE_ALLOWANCE, PUZZLES, challenge_id
from wordduel.features.puzzles.rules import Puzzle, PuzzleKind, RaceOrigin, read_own_word
from wordduel.game.durations import DAY_MS
from wordduel.game.refusal import Refusal
from wordduel.game.seeded import pick_hex
from wordduel.platform import restrictions
from wordduel.platform.ports import Ports
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players import guests
from wordduel.players.guests import Guest

CHALLENGE_LIFE_MS = 30 * DAY_MS


class Maker:
    def __init__(self, ports: Ports, guest: Guest, per_hour: int) -> None:
        self._ports = ports
        self._player_id = guest.player_id
        self._is_private = guest.card is not None
        self._per_hour = per_hour

    def of_random_word(self, language: str) -> Puzzle:
        letters = self._ports.rng.choice(restrictions.lexicons(self._ports)(language).answers)
        return self._make(self._new_id(), "random", language, letters)

    def of_own_word(self, language: str, text: str) -> Puzzle:
        letters = read_own_word(restrictions.lexicons(self._ports)(language), text)
        return self._make(self._new_id(), "chosen", language, letters)

    def of_round(self, match_id: str, number: int) -> Puzzle:
        """Asking again gives the same puzzle, so that everyone who takes it is in one place."""
        record, _ = find_record(self._ports, self._player_id, match_id)
        if record.options.mode != "race":
            raise Refusal("invalid", "match_id: only a race's round can be a challenge.")
        round_ = round_of(record, number)
        id_ = challenge_id(round_.starts_ms, pick_hex(round_.salt, self._player_id, bits=64))
        origin = RaceOrigin(match_id, number, tuple(record.seats))
        return PUZZLES.read(self._ports, id_).value or self._make(
            id_, "race", record.options.language, round_.letters, origin
        )

    def _new_id(self) -> str:
        return challenge_id(self._ports.clock.now_ms(), self._ports.rng.randbytes(8).hex())

    def _make(
        self,
        id_: str,
        kind: PuzzleKind,
        language: str,
        letters: str,
        race: RaceOrigin | None = None,
    ) -> Puzzle:
        ports, player_id, now_ms = self._ports, self._player_id, self._ports.clock.now_ms()
        restricted = restrictions.read(ports)
        restricted.require_unpaused()
        restricted.require_unblocked(language, letters)
        PUZZLE_ALLOWANCE.spend(ports, player_id, self._per_hour)
        puzzle = Puzzle(
            id_,
            kind,
            language,
            word=ports.lexicons(language).spelling(letters),
            letters=letters,
            salt=ports.rng.randbytes(16).hex(),
            expires_ms=now_ms + CHALLENGE_LIFE_MS,
            maker=player_id,
            race=race,
            is_private=self._is_private,
        )
        board = items.first_board(ports, player_id, puzzle)
        for _ in attempts(ports):
            # Written too, so that a forgetting which is under way goes round again.
            stored_guest, guest = guests.require(ports, player_id)
            if try_write(
                ports,
                PUZZLES.empty(id_).put(puzzle, puzzle.expires_ms),
                BOARDS.empty(player_id, id_).put(board, puzzle.expires_ms),
                *guests.saving(ports, stored_guest, guest),
            ):
                return puzzle
            if made := PUZZLES.read(ports, id_).value:
                return made  # The same round, asked for twice at once.
        raise Contended
