"""Hundreds of random matches are reviewed, and each sentence is checked against a recount."""

import json
import re
from random import Random

import pytest

import wordduel_words
from tests.browser.matches.recount.claims import CLAIMS, Moment, Scores
from tests.browser.matches.recount.matches import play_duel, play_race, small_language
from tests.solver.by_the_book import mover_chance
from tests.support.world import World

MATCHES_PER_MODE = 150
GROUPS = ("move", "left", "wait", "advice", "step", "end", "why")
SLOTS = {
    "name": r"\u2068Player (?P<who>\d)\u2069",
    "names": r"\u2068Player (?P<who>\d)\u2069",
    "points": r"(?P<points>\d+) points",
    "letters": r"(?P<letters>[A-Z](?:, [A-Z])*)",
    "words": r"(?P<words>[A-Z]{5}(?:,? (?:or )?[A-Z]{5})+)",
    **{slot: rf"(?P<{slot}>[A-Z]{{5}})" for slot in ("word", "best", "common", "hidden")},
}
# Each review as its reader gets it: the client's own steps, in its own English.
READ = """async (remarks, reviews) => {
    const main = document.querySelector("script[type=module]").src;
    const url = new URL("../features/matches/story.js", main);
    const { tell, decidingStep, weakestStep, chances } = await import(url);
    const text = (pieces) => pieces.map((p) => p.children ? text(p.children) : p).join("");
    return JSON.stringify(JSON.parse(reviews).map(([match, analysis]) => {
        const story = tell(match, analysis);
        return {
            why: text(remarks.whyResult(match)),
            listed: text(remarks.whyResult({ ...match, rounds: undefined })),
            steps: story.steps.map((step) => remarks.remarksOn(story, step).map(text)),
            deciding: story.steps.indexOf(decidingStep(story)),
            weakest: story.steps.indexOf(weakestStep(story)),
            chances: story.isDuel && chances(story),
        };
    }));
}"""


def sentence_patterns(texts):
    for key, entry in texts.items():
        if key.split(".")[0] in GROUPS and not key.endswith("Label"):
            for form in [entry] if isinstance(entry, str) else entry.values():
                parts = re.split(r"\{(\w+)\}", form)
                parts[::2] = map(re.escape, parts[::2])
                parts[1::2] = (SLOTS.get(slot, rf"(?P<{slot}>\d+)") for slot in parts[1::2])
                yield key, re.compile("".join(parts))


def check(sentence, moment, patterns):
    """Returns the key of the sentence's text."""
    [(key, found)] = [(key, m) for key, pattern in patterns if (m := pattern.fullmatch(sentence))]
    values = {
        slot: int(text) if text.isdigit() else text.lower()
        for slot, text in found.groupdict().items()
    }
    assert values.get("who") != moment.reader, f"the reader is not called 'you': {sentence}"
    if key.endswith(".you"):
        values["who"] = moment.reader
    for slot in values.keys() & {"words", "letters"}:
        values[slot] = re.split(r",? or |, ", values[slot])
    claim = CLAIMS[key.removesuffix(".you").removesuffix(".they")]
    assert claim(moment, **values), f"{sentence} ({moment.played} {moment.event} {moment.hidden})"
    return key


def moments_seen(language, account, scores, reader):
    """Every event, less rivals' moves in a race, whose rounds also have an end."""
    is_race = account.mode == "race"
    for round_, events in enumerate(account.events):
        for index, event in enumerate(events):
            if not (is_race and event.kind == "move" and event.seat != reader):
                yield Moment(language, account, scores, reader, round_, index)
        if is_race:
            yield Moment(language, account, scores, reader, round_, len(events))


def check_duel_summary(review, moments):
    last, reader = moments[-1], moments[-1].reader
    course = []
    for moment in moments:
        chance = float(mover_chance(moment.before, "perfect"))
        mover = moment.event.seat if moment.event.kind in ("move", "skip") else None
        if mover is None and moment.past:
            mover = 1 - moment.past[-1].seat
        course.append(chance if mover == reader else 1 - chance)
    result = int(reader in last.scores.winners) if last.scores.winners else None
    # Without a word played, the client cannot know who had the better of the start.
    first = 0 if any(moment.word for moment in moments) else len(course)
    assert review["chances"][first:] == pytest.approx([*course, result][first:])
    was_handed = last.word == last.hidden and len(last.before) == 1
    assert review["deciding"] == len(moments) - 1 - was_handed


def check_race_summary(review, moments):
    deciding, reader, scores = moments[review["deciding"]], moments[0].reader, moments[0].scores
    if not scores.winners:
        return
    has_won = reader in scores.winners
    other_side = [seat for seat in scores.totals if (seat in scores.winners) != has_won]
    rival = max(other_side, key=scores.totals.get)
    winner, loser = (reader, rival) if has_won else (rival, reader)
    gains = [points[winner] - points[loser] for points in scores.by_round]
    if deciding.event:
        assert (deciding.event.kind, deciding.event.seat) == ("leave", loser)
        assert max(gains[deciding.round + 1 :]) == max(gains) > 0
    else:
        assert gains[deciding.round] == max(gains) > 0


def test_every_sentence_of_hundreds_of_reviews_is_true(arena, monkeypatch):
    ada = arena.visitor()
    ada.open("/?page=matches")
    ada.sees("matches.none")
    language, rng = small_language(), Random(14)
    monkeypatch.setattr(wordduel_words, "load", lambda _: language)
    replies, accounts = [], []
    for seed, play in enumerate([play_duel, play_race] * MATCHES_PER_MODE):
        clients, account = play(World(seed), rng, language)
        path = f"/matches/{clients[0].room['match_id']}"
        scores = Scores(account, range(len(clients)))
        for reader, client in enumerate(clients):
            replies.append([client.http("GET", path + end).body for end in ("", "/analysis")])
            accounts.append(list(moments_seen(language, account, scores, reader)))

    reviews = json.loads(ada.call_module("features/matches/remarks.js", READ, json.dumps(replies)))

    patterns, said = list(sentence_patterns(ada.texts)), set()
    for review, moments in zip(reviews, accounts, strict=True):
        said.update(check(review[place], moments[-1], patterns) for place in ("why", "listed"))
        for sentences, moment in zip(review["steps"], moments, strict=True):
            assert sentences
            said.update(check(sentence, moment, patterns) for sentence in sentences)
        if moments[0].is_duel:
            check_duel_summary(review, moments)
        else:
            check_race_summary(review, moments)
        if review["weakest"] >= 0:
            weakest = moments[review["weakest"]]
            assert weakest.event.seat == weakest.reader
            assert not weakest.is_best(weakest.word)
    assert said == {key for key, _ in patterns}
