"""`suggestions`, `allow word` and `disallow word`, on both hosts."""

import pytest


def vouch(world, word, players=1, language="en"):
    for _ in range(players):
        world.guest().http("POST", f"/languages/{language}/suggestions", {"word": word})


def ranked(host, *more):
    return [(own["word"], own["players"]) for own in host.admin("suggestions", *more)["words"]]


def test_an_operator_allows_one_suggestion_and_turns_down_another(host, world):
    assert "No suggested word" in host.text("suggestions")
    ada, _ = world.playing(language="es")
    vouch(world, "qwxyz", 2)
    vouch(world, "ñañaq", 3, "es")
    vouch(world, "zzzzz")
    assert ranked(host) == [("ñañaq", 3), ("qwxyz", 2), ("zzzzz", 1)]
    assert ranked(host, "--language", "en", "--limit", 1) == [("qwxyz", 2)]
    assert "2 more" in host.text("suggestions", "--limit", 1)
    assert host.admin("allow", "word", "es", "ÑÁÑAQ")["word"] == "ñáñaq"
    assert "code" not in ada.guess("ñañaq")
    assert "turned down" in host.text("disallow", "word", "en", "zzzzz")
    vouch(world, "zzzzz", 5)
    assert ranked(host) == [("qwxyz", 2)]
    assert "Allowed words in es: ñáñaq" in host.text("status")
    assert "no longer accepted" in host.text("disallow", "word", "es", "ñañaq")
    assert (ranked(host), host.admin("status")["allowed_words"]) == ([("qwxyz", 2)], {})
    assert [own["command"] for own in host.admin("log")["entries"]][-1] == "allow word"


def test_korean_is_shown_in_syllables(new_host):
    host = new_host("sqlite")
    for word in ("킹바", "뇌피", "뚫"):
        vouch(host.world, word, language="ko")
    assert {word for word, _ in ranked(host)} == {"킹바", "뇌피", "뚫"}
    assert host.admin("allow", "word", "ko", "ㅋㅣㅇㅂㅏ")["word"] == "킹바"


@pytest.mark.parametrize(
    ("verb", "word", "cause"),
    [
        ("allow", "crane", "in the dictionary"),
        ("allow", "cat", "3 tiles, not 5"),
        ("allow", "qwxy!", "not a letter in English"),
        ("allow", "KIKES", "is a slur"),
        ("allow", "pidor", "is a slur"),
        ("disallow", "crane", "`block word`"),
        ("disallow", "qwxyz", "neither allowed nor suggested"),
    ],
)
def test_what_cannot_be_done_says_why(new_host, verb, word, cause):
    host = new_host("sqlite")
    assert cause in host.refusal(verb, "word", "en", word)
    assert host.admin("status")["allowed_words"] == {}
