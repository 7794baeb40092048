import json
import re
from importlib.resources import files
from typing import get_args

import pytest

from wordduel.rules.refusal import Code

FOLDER = files("wordduel_web") / "static/core/texts"
LOCALES = {file.name[:-5]: json.loads(file.read_bytes()) for file in FOLDER.iterdir()}
ENGLISH = LOCALES["en"]


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_there_are_seven_interface_languages():
    assert LOCALES.keys() == {"en", "fr", "es", "tr", "ru", "pl", "ko"}


@pytest.mark.parametrize("code", sorted(LOCALES))
def test_a_language_has_every_text_with_the_same_placeholders(code):
    assert LOCALES[code].keys() == ENGLISH.keys()
    for key, entry in LOCALES[code].items():
        for form in forms(entry):
            assert form.strip(), key
            assert placeholders(form) == placeholders(forms(ENGLISH[key])[0]), key


def test_every_error_that_the_client_can_meet_is_translated():
    codes = set(get_args(Code)) - {"method_not_allowed"}
    assert {f"error.{code}" for code in codes} <= ENGLISH.keys()
