"""The course of a party: round card, clock, reveal, and again or the end."""

from collections.abc import Container
from dataclasses import replace

from wordduel.features.parties.rules.party import Member, Party, Scorecard, ScoredBoard
from wordduel.game.board import Board
from wordduel.game.lexicon import Lexicon
from wordduel.game.points import solve_points
from wordduel.game.refusal import Refusal


def deal(party: Party, now_ms: int) -> Party:
    party = replace(party, begun_ms=party.played_ms or now_ms).showing_card(now_ms)
    return replace(party, round=party.round + 1, clock_starts_ms=party.phase_ends_ms, solves=0)


def end_phase(party: Party, now_ms: int) -> Party:
    if party.phase == "card":
        return party.playing_for(party.options.round_seconds * 1000, now_ms)
    if party.clock_running:
        return reveal(party, now_ms)
    return finish(party, now_ms) if party.round == party.options.rounds else deal(party, now_ms)


def reveal(party: Party, now_ms: int) -> Party:
    """Every solve is already in the party, so that closing a round is this one change."""
    members = (replace(m, total=m.total + (m.earned or 0), earned=None) for m in party.members)
    return replace(party, members=tuple(members)).revealing(now_ms)


def finish(party: Party, now_ms: int) -> Party:
    """A round that is being played counts. One whose card is still up was never begun."""
    if party.clock_running:
        party = reveal(party, now_ms)
    return replace(party, round=party.revealed_rounds, phase="finished")


def all_have_finished(party: Party) -> bool:
    """Of the connected. With nobody there, as when a class loses its network, the clock runs on."""
    is_anyone_playing = any(m.connection and m.earned is None for m in party.members)
    return party.anyone_connected and not is_anyone_playing


def require_round(party: Party, round_id: str) -> None:
    if party.latest_round is None or party.latest_round.id != round_id:
        raise Refusal("stale_round", "That was meant for a round that is not being played.")


def guess(
    party: Party,
    member: Member,
    card: Scorecard,
    text: str,
    now_ms: int,
    lexicon: Lexicon,
    own_words: Container[str],
) -> tuple[Party, Scorecard]:
    """Only a board's last row changes the party."""
    party.require_clock()
    hidden, _ = party.words[party.round - 1]
    earlier = card.rounds.get(party.round)
    board = earlier.board if earlier else Board(party.clock_starts_ms)
    board = board.guess(text, hidden, lexicon, now_ms, also=own_words)
    scored = ScoredBoard(board)
    if board.solved_in:
        party = _with_solve(party, now_ms)
        scored = ScoredBoard(board, party.solves, solve_points(board.solved_in, party.solves))
    if board.finished:
        # Only a drop that would itself end the round is waited out.
        party = replace(party.with_member(replace(member, earned=scored.points)), dropped_ms=0)
    return party, card.with_round(party.round, scored)


def _with_solve(party: Party, now_ms: int) -> Party:
    party = replace(party, solves=party.solves + 1)
    return party.closing(now_ms) if party.options.closing_window else party
