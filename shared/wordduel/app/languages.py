"""The word languages, as a client needs to know them."""

from functools import cache

import wordduel_words
from wordduel.features.matches.models import KeyView, LanguageView


@cache
def language_views() -> list[LanguageView]:
    return [_view(wordduel_words.load(code)) for code in wordduel_words.codes()]


def _view(language: wordduel_words.Language) -> LanguageView:
    return {
        "code": language.code,
        "name": language.name,
        "keyboard": [
            [KeyView(label=key.label, tiles=key.tiles, code=key.code) for key in row]
            for row in language.keyboard
        ],
        "hardware_keys": dict(language.hardware_keys),
        "answers": len(language.answers),
        "guesses": len(language.guesses),
        "alphabet": language.alphabet,
        "folds": dict(language.folds),
        "capitals": dict(language.capitals),
    }
