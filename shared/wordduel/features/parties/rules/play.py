"""The course of a party: round card, clock, reveal, and again or the end."""

from collections.abc import Container
from dataclasses import replace

from wordduel.features.parties.rules import naming
from wordduel.features.parties.rules.party import Member, Party, Scorecard, ScoredBoard
from wordduel.game.board import Board
from wordduel.game.lexicon import Lexicon
from wordduel.game.points import bonus, solve_points
from wordduel.game.refusal import Refusal

REMEMBERED_SOLVERS = 20  # among whom a bonus can pass on


def deal(party: Party, now_ms: int) -> Party:
    party = replace(party, begun_ms=party.played_ms or now_ms).showing_card(now_ms)
    return replace(party, round=party.round + 1, clock_starts_ms=party.phase_ends_ms, solves=0)


def end_phase(party: Party, now_ms: int) -> Party:
    if party.phase == "card":
        return party.playing_for(party.options.round_seconds * 1000, now_ms)
    if party.clock_running:
        return reveal(party, now_ms)
    if party.round < party.options.rounds:
        return deal(party, now_ms)
    is_hosted = party.options.pace == "host" and party.host_connection is not None
    return replace(finish(party, now_ms), keeps_reveal_up=is_hosted)


def reveal(party: Party, now_ms: int) -> Party:
    """Every solve is already in the party, so that closing a round is this one change."""
    solvers = list(enumerate(party.first_solvers, 1))
    if forfeits := tuple(order for order, id_ in solvers if not id_ or not party.member(id_)):
        party = replace(party, forfeits={**party.forfeits, party.round: forfeits})
    changes = {id_: party.bonus_change(party.round, order) for order, id_ in solvers}
    members = (
        replace(
            m,
            total=m.total + (m.earned or 0) + changes.get(m.player_id, 0),
            earned=None,
            solved=m.solved + bool(m.earned and party.class_id),
        )
        for m in party.members
    )
    party = replace(party, members=tuple(members), first_solvers=()).revealing(now_ms)
    return naming.with_names_given_back(party, now_ms)


def forfeiting_bonus(party: Party, player_id: str) -> Party:
    """Of one who is put out, but stays in the standings."""
    member = party.member(player_id)
    if player_id not in party.first_solvers or member is None or member.earned is None:
        return party
    earned = member.earned - bonus(party.first_solvers.index(player_id) + 1)
    solvers = tuple(None if id_ == player_id else id_ for id_ in party.first_solvers)
    return replace(party.with_member(replace(member, earned=earned)), first_solvers=solvers)


def finish(party: Party, now_ms: int) -> Party:
    """A round that is being played counts. One whose card is still up was never begun."""
    if party.clock_running:
        party = reveal(party, now_ms)
    party = replace(party, round=party.revealed_rounds, phase="finished", keeps_reveal_up=False)
    return naming.with_names_given_back(party, now_ms)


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
        party = _with_solve(party, member, now_ms)
        scored = ScoredBoard(board, party.solves, solve_points(board.solved_in, party.solves))
    if board.finished:
        party = party.with_member(replace(member, earned=scored.points))
    return party, card.with_round(party.round, scored)


def _with_solve(party: Party, member: Member, now_ms: int) -> Party:
    if len(party.first_solvers) == party.solves < REMEMBERED_SOLVERS:
        party = replace(party, first_solvers=(*party.first_solvers, member.player_id))
    party = replace(party, solves=party.solves + 1)
    return party.closing(now_ms) if party.options.closing_window else party
