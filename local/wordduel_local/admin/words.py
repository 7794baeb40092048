"""The words that players vouch for, and accepting one as a guess."""

from dataclasses import replace

import wordduel_words
from wordduel.features.words.suggestions import MOST_COUNTED, SUGGESTIONS
from wordduel.game.durations import NEVER_MS
from wordduel.platform import allowed_words
from wordduel.platform.allowed_words import ALLOWED_WORDS, AllowedWord
from wordduel.platform.writes import Contended, attempts, try_write
from wordduel.players.ownership import delete_all
from wordduel_local.admin.output import Answer, table, when
from wordduel_local.admin.sites import Site
from wordduel_local.errors import UsageError
from wordduel_words.hangul import in_syllables
from wordduel_words.letters import FIVE
from wordduel_words.slurs import is_slur_anywhere
from wordduel_words.word_files import misfit


def suggestions(site: Site, limit: int, language: str | None) -> Answer:
    found = [
        (code, in_syllables(stored.key.sort, wordduel_words.load(code)), own)
        for code in ([language] if language else wordduel_words.codes())
        for accepted in [allowed_words.in_language(site.ports, code)]
        for stored, own in SUGGESTIONS.find_all(site.ports, code)
        # An upgrade may have brought it into the dictionary.
        if not wordduel_words.load(code).accepts(stored.key.sort)
        if stored.key.sort not in accepted and not own.is_turned_down
    ]
    found.sort(key=lambda each: (-len(each[2].vouchers), -each[2].latest_ms))
    shown = found[:limit]
    data = {
        "words": [
            {"language": code, "word": word, "players": len(own.vouchers), "at": own.latest_ms}
            for code, word, own in shown
        ]
    }
    if not shown:
        return Answer(data, ["No suggested word is waiting."])
    rows = (
        (_at_least(len(own.vouchers)), when(own.latest_ms), code, word) for code, word, own in shown
    )
    advice = "`allow word LANGUAGE WORD` accepts one, and `disallow word` turns one down."
    more = [f"{len(found) - limit:,} more are waiting."] if len(found) > limit else []
    return Answer(
        data, [table(["Players", "Latest (UTC)", "Language", "Word"], rows), *more, advice]
    )


def allow(site: Site, language: str, word: str) -> Answer:
    tiles, lexicon = tiles_of(language, word), wordduel_words.load(language)
    if lexicon.accepts(tiles):
        raise UsageError(f"{word!r} is in the dictionary of {language} already.")
    if is_slur_anywhere(tiles, lexicon):
        raise UsageError(f"{word!r} is a slur, which cannot be allowed.")
    word = in_syllables(lexicon.lower(word.strip()), lexicon)
    for _ in attempts(site.ports):
        stored = ALLOWED_WORDS.read(site.ports, language, tiles)
        if try_write(site.ports, stored.put(AllowedWord(word), NEVER_MS)):
            said = f"{word!r} is now accepted as a guess in {language}. It is never hidden."
            return Answer({"language": language, "word": word, "allowed": True}, [said])
    raise Contended


def disallow(site: Site, language: str, word: str) -> Answer:
    """Takes back an allowed word, or turns down a suggested one."""
    tiles, ports = tiles_of(language, word), site.ports
    if wordduel_words.load(language).accepts(tiles):
        raise UsageError(f"{word!r} is in the dictionary. `block word` keeps it from being hidden.")
    allowed, suggested = (
        kind.read(ports, language, tiles) for kind in (ALLOWED_WORDS, SUGGESTIONS)
    )
    if not allowed.value and not suggested.value:
        raise UsageError(f"{word!r} is neither allowed nor suggested in {language}.")
    SUGGESTIONS.update_each(ports, [suggested.key], lambda own: replace(own, is_turned_down=True))
    delete_all(ports, [allowed.key])
    said = "is no longer accepted" if allowed.value else "is turned down, and stays refused"
    data = {"language": language, "word": word, "allowed": False}
    return Answer(data, [f"{word!r} {said} in {language}."])


def tiles_of(code: str, word: str, lengths: range = FIVE) -> str:
    language = wordduel_words.load(code)
    tiles = language.fold(word)
    if tiles is None or len(tiles) not in lengths:
        raise UsageError(f"WORD: {misfit(word, language, lengths)[1]}.")
    return tiles


def _at_least(players: int) -> str:
    return f"{players}+" if players >= MOST_COUNTED else str(players)
