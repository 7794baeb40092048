"""Routes for a language's words, and their wire models."""

from typing import Annotated

from typing_extensions import TypedDict

import wordduel_words
from wordduel.features.words import suggestions
from wordduel.game.lexicon import read_tiles
from wordduel.game.refusal import Refusal
from wordduel.platform import allowed_words, restrictions
from wordduel.platform.incoming import Incoming
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.routes import Routes
from wordduel.players.guests import Guest
from wordduel_words.slurs import is_slur_anywhere

LanguageInPath = Annotated[str, 'The code of a language. Example: "en"']

routes = Routes()


class Words(TypedDict):
    """A language's lists. Each word is its five tiles, in lower case."""

    answers: list[str]
    """Every word that the game may hide, sorted.

    Example: ["about", "above"]
    """
    guesses: list[str]
    """Every word that is accepted, sorted: the answers too, and those that the operator allows.

    Example: ["aahed", "about", "above"]
    """


class NewSuggestion(Incoming):
    """A guess that was refused with `not_a_word`."""

    word: str
    """The word, as it was guessed.

    Example: "rizzy"
    """


class Suggestion(TypedDict):
    """It is kept for the operator, who may allow it."""

    letters: str
    """The word as its five tiles.

    Example: "rizzy"
    """


@routes.add("GET", "/languages/{code}/words", public=True, cached_s=3_600)
def get_words(storage: Storage, code: LanguageInPath) -> Words:
    """A language's answers and guesses, for programs

    The reply is up to 500 KB, and can be cached for an hour. The lists keep their sources'
    licences.
    """
    language = find_language(code)
    guesses = dict.fromkeys([*language.guesses, *allowed_words.in_language(storage, code)])
    return {"answers": list(language.answers), "guesses": sorted(guesses)}


@routes.add("POST", "/languages/{code}/suggestions", status=202, for_cards=True)
def suggest_word(
    ports: Ports, guest: Guest, code: LanguageInPath, body: NewSuggestion
) -> Suggestion:
    """This refused word is real

    A player counts once for a word, and can send ten in a row and then one each ten minutes. A slur
    is `invalid`, and so is a word that is accepted already.
    """
    language = find_language(code)
    tiles = read_tiles(language, body.word)
    if restrictions.lexicons(ports)(code).accepts(tiles):
        raise Refusal("invalid", f"word: {language.upper(tiles)} is accepted already.")
    if is_slur_anywhere(tiles, language):
        raise Refusal("invalid", "word: a slur cannot be suggested.")
    suggestions.vouch(ports, guest.player_id, code, tiles)
    return {"letters": tiles}


def find_language(code: str) -> wordduel_words.Language:
    if code not in wordduel_words.codes():
        raise Refusal("not_found", f"The languages are {', '.join(wordduel_words.codes())}.")
    return wordduel_words.load(code)
