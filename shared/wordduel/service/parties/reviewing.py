"""A player's revealed rounds, reviewed as a race of one seat. Nothing is stored."""

from wordduel.protocol.replies import AnalysedMove, Analysis
from wordduel.protocol.tries import TriedWord
from wordduel.rules.lexicon import Lexicons
from wordduel.rules.marks import Row
from wordduel.rules.match import Options
from wordduel.rules.parties.party import Party
from wordduel.rules.parties.scorecard import Scorecard
from wordduel.rules.refusal import Refusal
from wordduel.service.matches import analyses, reviews
from wordduel.service.matches.reviews import Analyst
from wordduel.service.parties import records
from wordduel.service.ports import Storage

_SEAT = 0


def analysis(storage: Storage, player_id: str, code: str, analyst: Analyst | None) -> Analysis:
    party, card = records.find_own(storage, player_id, code)
    analyst, words = (
        reviews.engage(storage, player_id, analyst),
        party.words[: party.revealed_rounds],
    )
    moves = [
        analyst(_as_race(party), letters, _rows(card, number), 0)
        for number, (letters, _) in enumerate(words, 1)
    ]
    return {
        "rounds": [
            {"word": word, "moves": own} for (_, word), own in zip(words, moves, strict=True)
        ],
        "seats": [{"seat": _SEAT, "accuracy": analyses.accuracy(moves, _SEAT)}],
    }


def try_word(
    storage: Storage,
    player_id: str,
    code: str,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    party, card = records.find_own(storage, player_id, code)
    if tried.round > party.revealed_rounds:
        raise Refusal("invalid", f"round: this party has revealed {party.revealed_rounds}.")
    hidden, lexicon = party.numbered_round(tried.round).letters, lexicons(party.options.language)
    rows = analyses.with_tried_word(_rows(card, tried.round), tried, hidden, lexicon)
    analyst = reviews.engage(storage, player_id, analyst)
    return analyst(_as_race(party), hidden, rows, len(rows) - 1)[0]


def _as_race(party: Party) -> Options:
    return Options("race", party.options.language, seats=1)


def _rows(card: Scorecard, number: int) -> list[Row]:
    return [Row(_SEAT, row.letters, row.marks) for row in card.of_round(number).board.rows]
