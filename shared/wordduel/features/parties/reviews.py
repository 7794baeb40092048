"""Routes for reviewing one's own rows in a party's revealed rounds."""

from wordduel.features.matches import reviews
from wordduel.features.matches.models import AnalysedMove, Analysis, TriedWord
from wordduel.features.matches.reviews import Analyst, SoloRound
from wordduel.features.parties import records
from wordduel.features.parties.items import OwnWords
from wordduel.features.parties.rules.party import Party, Scorecard
from wordduel.game.lexicon import Lexicons
from wordduel.game.refusal import Refusal
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Routes, VenueCode
from wordduel.players.guests import Guest

routes = Routes()


@routes.add("GET", "/parties/{code}/analysis", for_cards=True)
def get_party_analysis(
    storage: Storage, analyst: Analyst | None, guest: Guest, code: VenueCode
) -> Analysis:
    """Review my rows in a party's revealed rounds

    The rounds are reviewed as a race, with the caller in seat 0. One whose word has not five tiles
    has no `moves`.
    """
    party, card = records.find_own(storage, guest.player_id, code)
    shown = card.rounds_to_show(party, guest.player_id)
    rounds = [_round(party, card, number) for number in range(1, shown + 1)]
    return reviews.solo_analysis(storage, guest.player_id, party.options.language, rounds, analyst)


@routes.add("POST", "/parties/{code}/tries", for_cards=True)
def try_party_word(
    storage: Storage,
    lexicons: Lexicons,
    analyst: Analyst | None,
    guest: Guest,
    code: VenueCode,
    body: TriedWord,
) -> AnalysedMove:
    """Review another word in place of one of my rows in a party"""
    party, card = records.find_own(storage, guest.player_id, code)
    if body.round > (shown := card.rounds_to_show(party, guest.player_id)):
        raise Refusal("invalid", f"round: this party has revealed {shown}.")
    language, round_ = party.options.language, _round(party, card, body.round)
    return reviews.try_solo_word(
        storage,
        guest.player_id,
        language,
        round_,
        body,
        lexicons,
        analyst,
        OwnWords(storage, party),
    )


def _round(party: Party, card: Scorecard, number: int) -> SoloRound:
    return party.numbered_round(number), card.of_round(number).board
