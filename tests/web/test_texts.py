import json
import re
from pathlib import Path
from typing import get_args

import pytest

import wordduel_web
from tests.web.texts import TEXTS
from wordduel.game.refusal import Code

STATIC = Path(wordduel_web.__file__).parent / "static"
FOLDERS = sorted(STATIC.rglob("*texts"))
ENGLISH = TEXTS["en"]


def texts_in(folder, code):
    return json.loads((folder / f"{code}.json").read_bytes())


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_no_interface_language_has_been_lost():
    assert TEXTS.keys() >= {"en", "fr", "es", "tr", "ru", "pl", "ko"}


def test_the_settings_offer_exactly_the_languages_that_have_texts():
    offered = re.findall(r'^  \["([\w-]+)", ', (STATIC / "core/i18n.js").read_text("utf-8"), re.M)
    assert sorted(offered) == sorted(TEXTS)


def test_each_text_is_in_one_folder_and_is_served():
    keys = [key for folder in FOLDERS for key in texts_in(folder, "en")]
    assert sorted(keys) == sorted(ENGLISH)


@pytest.mark.parametrize("code", sorted(TEXTS))
def test_a_language_has_every_text_with_the_same_placeholders(code):
    for folder in FOLDERS:
        assert texts_in(folder, code).keys() == texts_in(folder, "en").keys(), folder
    for key, entry in TEXTS[code].items():
        for form in forms(entry):
            assert form.strip(), key
            assert placeholders(form) == placeholders(forms(ENGLISH[key])[0]), key


def test_every_error_that_the_client_can_meet_is_translated():
    codes = set(get_args(Code)) - {"method_not_allowed"}
    assert {f"error.{code}" for code in codes} <= ENGLISH.keys()
