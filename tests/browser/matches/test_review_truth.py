"""Hundreds of random matches are reviewed, and each sentence and picture is recounted."""

import json
import re
from dataclasses import replace
from random import Random

import wordduel_words
from tests.browser.matches.recount.claims import CLAIMS, Moment, Scores, groups
from tests.browser.matches.recount.matches import choose_word, play_duel, play_race, small_language
from tests.browser.matches.recount.verdicts import check_verdict
from tests.support.world import World

MATCHES_PER_MODE = 150
TRIES_PER_REVIEW = 3
TICKET_GROUPS = ("move", "left", "advice", "because", "tried", "step", "end", "why")
SLOTS = {
    "name": r"\u2068Player (?P<who>\d)\u2069",
    "names": r"\u2068Player (?P<who>\d)\u2069",
    "points": r"(?P<points>\d+) points",
    "letters": r"(?P<letters>[A-Z](?:, [A-Z])*)",
    "words": r"(?P<words>[A-Z]{5}(?:,? (?:or )?[A-Z]{5})+)",
    **{slot: rf"(?P<{slot}>[A-Z]{{5}})" for slot in ("word", "best", "common", "hidden", "played")},
}
# Each review as its reader gets it: the client's own steps and pictures, in its own English.
READ = """async (remarks, reviews) => {
    const main = document.querySelector("script[type=module]").src;
    const load = (path) => import(new URL(`../${path}.js`, main));
    const { tell, decidingStep, weakestStep } = await load("features/matches/story");
    const { movePicture, picture } = await load("features/matches/consequences");
    const { verdictOn } = await load("features/matches/duel-verdict");
    const { draw } = await load("core/dom");
    const text = (pieces) => pieces.map((p) => p.children ? text(p.children) : p).join("");
    const texts = (parent, selector) =>
        Array.from(parent.querySelectorAll(selector), (element) => element.textContent);

    function tapped(cell) {
        cell.querySelector("button")?.click();
        const listed = dialog.open ? texts(dialog, "li") : [];
        dialog.close();
        return listed;
    }

    function seen(view) {
        const page = document.createElement("div");
        draw(page, [view]);
        return [...page.querySelectorAll("thead th [lang]")].map((head, column) => ({
            word: head.textContent.toLowerCase(),
            groups: Object.fromEntries([...page.querySelectorAll("tbody tr")].map((row) => {
                const cell = row.cells[column + 1];
                return [row.dataset.group, {
                    count: Number(texts(cell, "b, .none")[0]),
                    drawn: cell.querySelectorAll("i").length,
                    is_real: !!cell.querySelector(".real"),
                    listed: tapped(cell),
                }];
            })),
        }));
    }

    const tried = (story, step, move) => ({
        sentences: remarks.remarksOnTry(story, { ...step, move }, step).map(text),
        picture: seen(picture(story.match, [["", step.move], ["", move]])),
    });

    return JSON.stringify(JSON.parse(reviews).map(([match, analysis, tries]) => {
        const story = tell(match, analysis);
        const { steps, isDuel } = story;
        const verdict = isDuel && verdictOn(story);
        return {
            why: text(remarks.whyResult(match)),
            listed: text(remarks.whyResult({ ...match, rounds: undefined })),
            steps: steps.map((step) => remarks.remarksOn(story, step).map(text)),
            pictures: steps.map((step) => step.move ? seen(movePicture(match, step)) : []),
            tries: tries.map(([index, move]) => tried(story, steps[index], move)),
            deciding: steps.indexOf(isDuel ? verdict.own : decidingStep(story)),
            cause: verdict.cause,
            weakest: steps.indexOf(weakestStep(story)),
        };
    }));
}"""


def sentence_patterns(texts):
    for key, entry in texts.items():
        if key.split(".")[0] in TICKET_GROUPS and not key.endswith("Label"):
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


def tries_in(client, path, moments, rng):
    """Another word for a few of the reader's moves in a duel: the moment, its index, the reply."""
    own = [moment for moment in moments if moment.event and moment.is_own_duel_move]
    for moment in own[-TRIES_PER_REVIEW:]:
        word = choose_word(rng, moment.language, moment.hidden, moment.played, patience=0.1)
        body = {"round": 1, "row": len(moment.played) + 1, "word": word}
        move = client.http("POST", f"{path}/tries", body).body
        yield replace(moment, tried=word), moments.index(moment), move


def check_picture(columns, moment, words):
    assert [column["word"] for column in columns] == ([] if moment.is_last_row else words)
    for column in columns:
        for name, expected in groups(column["word"], moment.before).items():
            assert column["groups"][name] == {
                "count": len(expected),
                "drawn": len(expected),
                "is_real": moment.hidden in expected,
                "listed": sorted(expected),
            }


def check_duel(review, moments):
    better = {}
    for index, (columns, moment) in enumerate(zip(review["pictures"], moments, strict=True)):
        if moment.word:
            words = [moment.word]
            if moment.is_own_duel_move and not (moment.is_last_row or moment.is_best(moment.word)):
                better[index] = columns[1]["word"]
                assert moment.is_fit_advice(better[index])
                assert better[index].upper() in " ".join(review["steps"][index])
                words.append(better[index])
            check_picture(columns, moment, words)
    own = moments[review["deciding"]] if review["deciding"] >= 0 else None
    check_verdict(review["cause"], own, better.get(review["deciding"]), moments)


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


def test_every_sentence_and_picture_of_hundreds_of_reviews_is_true(arena, monkeypatch):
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
            moments = list(moments_seen(language, account, scores, reader))
            tries = list(tries_in(client, path, moments, rng))
            bodies = [client.http("GET", path + end).body for end in ("", "/analysis")]
            replies.append([*bodies, [reply for _, *reply in tries]])
            accounts.append((moments, [moment for moment, *_ in tries]))

    reviews = json.loads(ada.call_module("features/matches/remarks.js", READ, json.dumps(replies)))

    patterns, said = list(sentence_patterns(ada.texts)), set()
    for review, (moments, tries) in zip(reviews, accounts, strict=True):
        said.update(check(review[place], moments[-1], patterns) for place in ("why", "listed"))
        for sentences, moment in zip(review["steps"], moments, strict=True):
            assert sentences
            said.update(check(sentence, moment, patterns) for sentence in sentences)
        for tried, moment in zip(review["tries"], tries, strict=True):
            said.update(check(sentence, moment, patterns) for sentence in tried["sentences"])
            check_picture(tried["picture"], moment, [moment.event.word, moment.tried])
        if moments[0].is_duel:
            check_duel(review, moments)
        else:
            check_race_summary(review, moments)
        if review["weakest"] >= 0:
            weakest = moments[review["weakest"]]
            assert weakest.event.seat == weakest.reader
            assert not weakest.is_best(weakest.word)
    assert said == {key for key, _ in patterns}
    causes = {"badLuck", "risk", "choice", "clock", "goodLuck", "rivalsChoice", "neither"}
    assert {review.get("cause") for review in reviews} == {*causes, None}
