"""A slow duel: an offer, and then a duel by the live one's own rules, with a longer turn."""

from dataclasses import dataclass, replace
from typing import Literal

from wordduel.features.matches.rules.duel import LOSING_SKIP, Duel, turn, turns_taken
from wordduel.features.matches.rules.match import Match, Player, Round
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.game.lexicon import Lexicon
from wordduel.game.refusal import Refusal
from wordduel.game.seeded import pick, pick_hex

OFFER_LIFE_MS = 7 * DAY_MS
REMINDER_MS = 2 * HOUR_MS  # before a turn ends
MOST_DUELS = 30  # that one player has open or running
MOST_OFFERS_RECEIVED = 40

Status = Literal["open", "playing", "finished", "withdrawn"]
Withdrawal = Literal["cancelled", "declined", "lapsed", "parted"]
Outcome = Literal["won", "lost", "drawn"]

_DUEL = Duel()
_MAKER, _ACCEPTER = 0, 1  # their seats


@dataclass(frozen=True, slots=True)
class SlowDuel:
    id: str
    # While it is an offer, this shows its round card to the maker alone, until the offer lapses.
    # Its players have no names, which are looked up whenever it is read.
    match: Match
    offered_to: str | None = None  # None if it is for the first who has its link
    is_within_group: bool = False  # It was offered to someone in a group of the maker's.
    withdrawal: Withdrawal | None = None
    rematch_id: str | None = None
    job_ms: int = 0  # when its one job is due

    @property
    def status(self) -> Status:
        if self.withdrawal:
            return "withdrawn"
        if self.match.decided:
            return "finished"
        return "playing" if self.match.clock_running else "open"

    @property
    def is_live(self) -> bool:
        return self.status in ("open", "playing")

    @property
    def ends_ms(self) -> int:
        """When the offer or the turn ends; or when it all did."""
        return self.match.phase_ends_ms

    @property
    def turn_ms(self) -> int:
        return _DUEL.clock_ms(self.match.options)

    @property
    def latest_end_ms(self) -> int:
        """If nobody does anything more."""
        skips = 2 * LOSING_SKIP if self.status == "playing" else 0
        return self.ends_ms + skips * self.turn_ms

    @property
    def turns_taken(self) -> int:
        return turns_taken(self.match)

    @property
    def player_ids(self) -> list[str]:
        """By seat."""
        return [player.player_id for player in self.match.players if player.player_id]

    @property
    def maker(self) -> str:
        return self.player_ids[_MAKER]

    @property
    def parties(self) -> list[str]:
        """Its players, or while it is an offer, those whom it is between."""
        return list(dict.fromkeys([*self.player_ids, *filter(None, [self.offered_to])]))

    @property
    def mover(self) -> str | None:
        return self.player_ids[turn(self.match)] if self.status == "playing" else None

    def rival_of(self, player_id: str) -> str | None:
        return next((id_ for id_ in self.parties if id_ != player_id), None)

    def is_offered_to(self, player_id: str) -> bool:
        return self.status == "open" and self.offered_to == player_id

    def waits_for(self, player_id: str) -> bool:
        return self.mover == player_id or self.is_offered_to(player_id)

    def outcome_for(self, player_id: str) -> Outcome | None:
        if (result := self.match.result) is None:
            return None
        if not result.winners:
            return "drawn"
        return "won" if self.player_ids.index(player_id) in result.winners else "lost"


@dataclass(frozen=True, slots=True)
class Score:
    """One player's, in their slow duels against one rival."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    def counting(self, outcome: Outcome, times: int = 1) -> "Score":
        return replace(self, **{outcome: max(0, getattr(self, outcome) + times)})


@dataclass(frozen=True, slots=True)
class Terms:
    language: str
    turn_hours: int
    rival_id: str | None


def offer(maker: str, terms: Terms, seed: str, lexicon: Lexicon, now_ms: int) -> SlowDuel:
    letters, salt = pick(seed, "word", lexicon.answers), pick_hex(seed, "salt", bits=128)
    round_ = Round(pick_hex(seed, "round", 48), lexicon.spelling(letters), letters, salt, now_ms)
    match = Match(
        id=pick_hex(seed, "match", bits=96),
        number=1,
        options=replace(_DUEL.defaults, language=terms.language, turn_hours=terms.turn_hours),
        players=(Player(_MAKER, "", maker),),
        first_mover=_ACCEPTER,
        phase="card",
        phase_ends_ms=now_ms + OFFER_LIFE_MS,
        rounds=(round_,),
    )
    return SlowDuel(pick_hex(seed, "duel", bits=96), match, terms.rival_id)


def advance(duel: SlowDuel, now_ms: int) -> SlowDuel:
    """Apply each overdue deadline at its own due time, so that a late job changes no result."""
    while duel.is_live and duel.ends_ms <= now_ms:
        if duel.status == "open":
            return withdraw(duel, "lapsed", duel.ends_ms)
        duel = _with(duel, _DUEL.time_up(duel.match, duel.ends_ms), duel.ends_ms)
    return duel


def accept(duel: SlowDuel, player_id: str, now_ms: int) -> SlowDuel:
    if player_id == duel.maker:
        raise Refusal("invalid", "You cannot accept your own offer.")
    if player_id in duel.player_ids:
        return duel
    if duel.status != "open":
        what = "has been taken" if len(duel.player_ids) == 2 else "was withdrawn, or has lapsed"
        raise Refusal("wrong_phase", f"This offer {what}.")
    match = duel.match.with_round(replace(duel.match.round, starts_ms=now_ms))
    match = replace(match, players=(*match.players, Player(_ACCEPTER, "", player_id)))
    return replace(duel, match=match.playing_for(duel.turn_ms, now_ms))


def decline(duel: SlowDuel, player_id: str, now_ms: int) -> SlowDuel:
    """An offer by link stays open for others."""
    if duel.status in ("playing", "finished"):
        raise Refusal("wrong_phase", "This offer has been accepted.")
    if player_id not in duel.parties:
        return duel
    return withdraw(duel, "cancelled" if player_id == duel.maker else "declined", now_ms)


def resign(duel: SlowDuel, player_id: str, now_ms: int) -> SlowDuel:
    """Or withdraw, if it has not begun."""
    if duel.status in ("open", "withdrawn"):
        return decline(duel, player_id, now_ms)
    seat, now_ms = duel.player_ids.index(player_id), _not_before_its_turn(duel, now_ms)
    if seat in duel.match.retired:
        return duel
    return _with(duel, _DUEL.resign(duel.match, seat, now_ms), now_ms)


def withdraw(duel: SlowDuel, why: Withdrawal, now_ms: int) -> SlowDuel:
    """It ends with no result."""
    if not duel.is_live:
        return duel
    return replace(duel, withdrawal=why, match=replace(duel.match, phase_ends_ms=now_ms))


def guess(
    duel: SlowDuel, player_id: str, text: str, row: int, lexicon: Lexicon, now_ms: int
) -> SlowDuel:
    """The row's number makes a repeat harmless, and keeps anyone from playing on a board that they
    have not seen."""
    if duel.status == "open" or player_id not in duel.player_ids:
        raise Refusal("wrong_phase", "Nobody can guess until the offer is accepted.")
    match, seat = duel.match, duel.player_ids.index(player_id)
    moves, now_ms = match.round.moves, _not_before_its_turn(duel, now_ms)
    played = moves[row - 1] if 1 <= row <= len(moves) else None
    if played and (played.seat, played.letters) == (seat, lexicon.fold(text)):
        return duel
    if not duel.is_live:
        raise Refusal("seat_finished", "This duel is over.")
    if row != len(moves) + 1:
        raise Refusal("stale_round", f"The next row is {len(moves) + 1}. Fetch the duel.")
    _DUEL.check_turn(match, seat, turn_id=None)
    return _with(duel, _DUEL.guess(match, seat, text, lexicon, now_ms), now_ms)


def next_job_ms(duel: SlowDuel, now_ms: int) -> int:
    """A move only puts this off, so it needs no job of its own: the one that stands finds the duel
    moved on, and leaves the next."""
    reminder_ms = duel.ends_ms - REMINDER_MS
    return reminder_ms if now_ms < reminder_ms else duel.ends_ms


def with_a_whole_turn(duel: SlowDuel, now_ms: int) -> SlowDuel:
    return replace(duel, match=duel.match.playing_for(duel.turn_ms, now_ms))


def turned_back(duel: SlowDuel, now_ms: int) -> SlowDuel:
    """The clock was ahead. Whatever ran out by that clock has not, but every move stands."""
    match, round_ = duel.match, duel.match.round
    if duel.withdrawal == "lapsed" and duel.ends_ms > now_ms:
        return replace(duel, withdrawal=None)
    is_lost_by_skips = match.result is not None and match.result.reason == "skips"
    if duel.status != "playing" and not (is_lost_by_skips and duel.ends_ms > now_ms):
        return duel
    moved_ms = round_.moves[-1].after_ms if round_.moves else 0
    starts_ms = min(round_.starts_ms, now_ms - moved_ms)
    skips = tuple(skip for skip in round_.skips if starts_ms + skip.after_ms <= now_ms)
    began_ms = starts_ms + max([moved_ms, *(skip.after_ms for skip in skips)])
    if duel.status == "playing" and (starts_ms, skips) == (round_.starts_ms, round_.skips):
        return duel
    match = replace(
        match.with_round(replace(round_, starts_ms=starts_ms, skips=skips)), result=None
    )
    return with_a_whole_turn(replace(duel, match=match), began_ms)


def _not_before_its_turn(duel: SlowDuel, now_ms: int) -> int:
    """Two functions' clocks may disagree."""
    return max(now_ms, duel.ends_ms - duel.turn_ms)


def _with(duel: SlowDuel, match: Match, at_ms: int) -> SlowDuel:
    """Nobody is watching, so there is no pause for the reveal."""
    return replace(duel, match=match.entering("finished", at_ms) if match.decided else match)
