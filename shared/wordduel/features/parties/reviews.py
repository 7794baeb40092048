"""Which of a party's rounds a player may review: those revealed."""

from wordduel.features.matches import reviews
from wordduel.features.matches.models import AnalysedMove, Analysis, TriedWord
from wordduel.features.matches.reviews import Analyst, SoloRound
from wordduel.features.parties import records
from wordduel.features.parties.rules.party import Party, Scorecard
from wordduel.game.lexicon import Lexicons
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage


def analysis(storage: Storage, player_id: str, code: str, analyst: Analyst | None) -> Analysis:
    party, card = records.find_own(storage, player_id, code)
    shown = card.rounds_to_show(party, player_id)
    rounds = [_round(party, card, number) for number in range(1, shown + 1)]
    return reviews.solo_analysis(storage, player_id, party.options.language, rounds, analyst)


def try_word(
    storage: Storage,
    player_id: str,
    code: str,
    tried: TriedWord,
    lexicons: Lexicons,
    analyst: Analyst | None,
) -> AnalysedMove:
    party, card = records.find_own(storage, player_id, code)
    if tried.round > (shown := card.rounds_to_show(party, player_id)):
        raise Refusal("invalid", f"round: this party has revealed {shown}.")
    language, round_ = party.options.language, _round(party, card, tried.round)
    return reviews.try_solo_word(storage, player_id, language, round_, tried, lexicons, analyst)


def _round(party: Party, card: Scorecard, number: int) -> SoloRound:
    return party.numbered_round(number), card.of_round(number).board
