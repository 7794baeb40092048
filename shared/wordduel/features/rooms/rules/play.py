"""The course of a match in any mode: round card, clock, reveal, and again or the result."""

from collections.abc import Iterable
from dataclasses import replace

from wordduel.features.matches.rules.match import Match, Player, Round
from wordduel.features.matches.rules.modes import mode_of
from wordduel.features.matches.rules.stakes import is_rated, outcome_of
from wordduel.features.ratings.rules.meetings import Meeting, met_too_often, within_a_day
from wordduel.features.rooms.rules.room import Room
from wordduel.game.lexicon import Lexicon, Lexicons
from wordduel.game.refusal import Refusal
from wordduel.game.seeded import pick, pick_hex


def begin(room: Room, now_ms: int, lexicons: Lexicons) -> Room:
    match, previous = next_match(room, now_ms), room.match
    if previous and previous.options.mode == room.options.mode:
        first_mover = (previous.first_mover + 1) % len(room.seats)
    else:
        first_mover = pick(room.seed, f"first mover {match.number}", range(len(room.seats)))
    match = replace(
        match,
        id=pick_hex(room.seed, f"match {match.number}", bits=96),
        first_mover=first_mover,
    )
    room = replace(room, meetings=known_meetings(room, now_ms))
    room = room.with_seats(replace(s, played=True, wants_rematch=False) for s in room.seats)
    match = _deal(match, room.seed, now_ms, lexicons(room.options.language))
    return replace(room, match=match, starts_ms=None, waited_ms=0)


def next_match(room: Room, now_ms: int) -> Match:
    """As it would be with everyone who is seated, before anything is drawn for it."""
    return Match(
        id="",
        number=room.match.number + 1 if room.match else 1,
        options=room.options,
        players=players_of(room),
        first_mover=0,
        phase="card",
        phase_ends_ms=now_ms,
        rounds=(),
        ticketed=room.ticketed,
        unrated_pairs=met_too_often(known_meetings(room, now_ms), now_ms),
    )


def players_of(room: Room) -> tuple[Player, ...]:
    return tuple(Player(s.number, s.name, s.player_id, s.bot) for s in room.seats)


def known_meetings(room: Room, now_ms: int, stored: Iterable[Meeting] = ()) -> tuple[Meeting, ...]:
    """Among its players. Those that are stored may not yet include the room's own latest match."""
    match, seated = room.match, {seat.player_id for seat in room.humans}
    own = outcome_of(match, now_ms).meetings if match and match.decided and is_rated(match) else ()
    known = (each for each in (*room.meetings, *stored, *own) if seated.issuperset(each.pair))
    return within_a_day(known, now_ms)


def end_phase(room: Room, match: Match, now_ms: int, lexicons: Lexicons) -> Room:
    mode = mode_of(match)
    if match.phase == "card":
        match = match.playing_for(mode.clock_ms(match.options), now_ms)
    elif match.clock_running:
        match = mode.time_up(match, now_ms)
    elif match.decided:
        match = match.entering("finished", now_ms)
    else:
        match = _deal(match, room.seed, now_ms, lexicons(match.options.language))
    return replace(room, match=match)


def guess(
    room: Room,
    seat: int,
    text: str,
    now_ms: int,
    lexicons: Lexicons,
    *,
    round_id: str,
    turn_id: str | None = None,
) -> Room:
    match = _match_in_round(room, round_id)
    mode = mode_of(match)
    mode.check_turn(match, seat, turn_id)
    lexicon = lexicons(match.options.language)
    return replace(room, match=mode.guess(match, seat, text, lexicon, now_ms))


def resign(room: Room, seat: int, round_id: str, now_ms: int) -> Room:
    match = _match_in_round(room, round_id)
    return replace(room, match=mode_of(match).resign(match, seat, now_ms))


def _match_in_round(room: Room, round_id: str) -> Match:
    if room.match is None or room.match.round.id != round_id:
        raise Refusal("stale_round", "That was meant for a round that is not being played.")
    return room.match


def _deal(match: Match, seed: str, now_ms: int, lexicon: Lexicon) -> Match:
    label = f"{match.number}.{len(match.rounds) + 1}"
    used = {round_.letters for round_ in match.rounds}
    letters = pick(seed, f"word {label}", [word for word in lexicon.answers if word not in used])
    match = match.showing_card(now_ms)
    round_ = Round(
        id=pick_hex(seed, f"round {label}", bits=48),
        word=lexicon.spelling(letters),
        letters=letters,
        salt=pick_hex(seed, f"salt {label}", bits=128),
        starts_ms=match.phase_ends_ms,
    )
    return replace(match, rounds=(*match.rounds, round_))
