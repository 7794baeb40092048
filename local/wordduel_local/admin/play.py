"""What may be played: closing a room, blocking words and names, and pausing."""

from dataclasses import replace

import wordduel_words
from wordduel.app.venues import VENUES
from wordduel.features.parties.rules.party import MAX_ROUNDS
from wordduel.features.puzzles import daily_words
from wordduel.game.names import NAME_LIMIT_BYTES
from wordduel.platform import restrictions
from wordduel.platform.codes import read_code
from wordduel.platform.restrictions import Restrictions
from wordduel_local.admin.output import Answer
from wordduel_local.admin.sites import Site
from wordduel_local.admin.words import tiles_of
from wordduel_local.errors import UsageError
from wordduel_words.letters import ANY_LENGTH
from wordduel_words.offence import squeezed


def close(site: Site, code: str) -> Answer:
    code = read_code(code)
    kind = VENUES.close(site.ports, code)
    return Answer({"code": code, "kind": kind}, [f"The {kind} {code} is closed."])


def block_word(site: Site, language: str, word: str) -> Answer:
    tiles, lexicon = tiles_of(language, word, ANY_LENGTH), wordduel_words.load(language)

    def with_it(old: Restrictions) -> Restrictions:
        words = {*old.words_in(language), tiles}
        if len(set(lexicon.answers) - words) <= MAX_ROUNDS:
            raise UsageError("That would leave too few words to play with.")
        return replace(old, words={**old.words, language: tuple(sorted(words))})

    restrictions.change(site.ports, with_it)
    word = lexicon.spelling(tiles)
    parts = [f"{word!r} is blocked in {language}. It can still be guessed."]
    if tiles not in lexicon.answers:
        parts.append("The game never draws it anyway. Now no player or host can choose it either.")
    if dates := daily_words.dates_of(site.ports, language, tiles):
        parts.append(f"It stays the daily word of {', '.join(dates)}, for which it was drawn.")
    data = {"language": language, "word": word, "blocked": True, "daily_dates": dates}
    return Answer(data, parts)


def unblock_word(site: Site, language: str, word: str) -> Answer:
    tiles = tiles_of(language, word, ANY_LENGTH)

    def without_it(old: Restrictions) -> Restrictions:
        if tiles not in old.words_in(language):
            raise UsageError(f"{word!r} is not blocked in {language}. `status` lists what is.")
        rest = tuple(other for other in old.words_in(language) if other != tiles)
        return replace(old, words={**old.words, language: rest})

    restrictions.change(site.ports, without_it)
    data = {
        "language": language,
        "word": wordduel_words.load(language).spelling(tiles),
        "blocked": False,
    }
    return Answer(data, [f"{word!r} is no longer blocked in {language}."])


def block_name(site: Site, text: str) -> Answer:
    part = _part_of_name(text)
    if part.isascii() and part.isalpha() and len(part) < 3:
        raise UsageError(f"TEXT: it comes to {part!r}, which too many names hold.")
    restrictions.change(site.ports, lambda r: replace(r, names=tuple(sorted({*r.names, part}))))
    parts = [
        f"New names may not hold: {part}",
        "Those who have such a name keep it: `find` them, and `rename` them.",
    ]
    return Answer({"text": part, "blocked": True}, parts)


def unblock_name(site: Site, text: str) -> Answer:
    part = _part_of_name(text)

    def without_it(old: Restrictions) -> Restrictions:
        if part not in old.names:
            raise UsageError(f"{text!r} is not blocked in names. `status` lists what is.")
        return replace(old, names=tuple(other for other in old.names if other != part))

    restrictions.change(site.ports, without_it)
    return Answer({"text": part, "blocked": False}, [f"Names may again hold: {part}"])


def pause(site: Site) -> Answer:
    restrictions.change(site.ports, lambda old: replace(old, paused=True))
    return Answer({"paused": True}, ["Paused: no new play begins, and what is running finishes."])


def resume(site: Site) -> Answer:
    restrictions.change(site.ports, lambda old: replace(old, paused=False))
    return Answer({"paused": False}, ["New play can begin."])


def _part_of_name(text: str) -> str:
    part = squeezed(text)
    if not part or len(part.encode()) > NAME_LIMIT_BYTES:
        raise UsageError("TEXT: give letters, digits or symbols that a name could hold.")
    return part
