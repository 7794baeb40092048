"""The client's pure functions, called in the page."""

import json

import pytest

from tests.browser.visitor import LOCALES


@pytest.fixture
def ada(arena):
    visitor = arena.visitor()
    visitor.open()
    visitor.sees("home.tagline")
    return visitor


def test_every_plural_has_the_forms_that_its_language_needs(ada):
    codes = ada.call_module("core/i18n.js", "({LOCALES}) => [...LOCALES.keys()]")
    assert {f"{code}.json" for code in codes} == {file.name for file in LOCALES.iterdir()}
    plurals = [key for key, entry in ada.texts.items() if isinstance(entry, dict)]
    forms = "(code) => Array.from({length: 200}, (_, n) => new Intl.PluralRules(code).select(n))"
    for code in codes:
        texts = json.loads((LOCALES / f"{code}.json").read_bytes())
        # A Turkish noun stays singular after any number.
        needed = {"other"} if code == "tr" else set(ada.page.evaluate(forms, code))
        for key in plurals:
            assert (texts[key].keys() if isinstance(texts[key], dict) else {"other"}) == needed, key

    function = """async ({chooseLocale, t}) => {
        await chooseLocale("ru");
        return [1, 2, 5, 11, 21].map((count) => t("count.points", {count}));
    }"""
    said = ada.call_module("core/i18n.js", function)
    assert said == ["1 очко", "2 очка", "5 очков", "11 очков", "21 очко"]


def test_each_kind_of_move_gets_its_own_sentence(ada):
    def move(before, after, marks="-----", **figures):
        best = {"word": "b", "perfect": 0.5}
        counts = {"candidates_before": before, "candidates_after": after}
        return {"word": "w", "marks": marks, "best": best, **counts, **figures}

    cases = {
        "W was the only word left.": move(1, 1, "GGGGG"),
        "W was the one, out of 3 possible words.": move(3, 1, "GGGGG"),
        "Only B still fitted the marks, so W missed a sure solve.": move(1, 1),
        "W ruled nothing out; B was the best try.": move(9, 9),
        "W was a strong guess, and left 1 word.": move(9, 1, skill=99, luck=50),
        "W was strong but unlucky, and left 5 words.": move(9, 5, skill=99, luck=5),
        "W was lucky to leave just 2 words; B promised more.": move(9, 2, skill=40, luck=90),
        "W left 6 words; B promised more.": move(9, 6, skill=40, luck=40),
        "W had a 33% chance to win, where B had 50%.": move(3, 1, perfect=1 / 3),
        "W was a fair risk, but it left the rival just one word.": move(2, 1, perfect=0.5),
        "W gave nothing away, and passed the problem back.": move(3, 3, perfect=0.5),
        "W was sound, and left the rival's chance at 50%.": move(
            9, 4, perfect=0.5, rival_chance=0.5
        ),
    }
    function = """({commentOn}, moves) => moves.map((move) =>
        commentOn(move, {code: "en"}).map((piece) => piece.children ?? piece).join(""))"""
    assert ada.call_module("game/commentary.js", function, list(cases.values())) == list(cases)


def test_keyed_elements_outlive_their_neighbours_and_a_new_order(ada):
    function = """({draw, h}, orders) => {
        const list = document.body.appendChild(document.createElement("div"));
        const show = (keys) => draw(list, [...keys].map((key) => h("button", {key}, key)));
        show("abc");
        const [, b, c] = list.children;
        b.focus();
        return orders.map((keys) => {
            show(keys);
            const same = [b, c].every((old) => old === list.children[keys.indexOf(old.innerText)]);
            return [list.textContent, same, document.activeElement === b];
        });
    }"""
    orders = ["bc", "xybc", "bzc", "cb"]
    assert ada.call_module("core/dom.js", function, orders) == [[o, True, True] for o in orders]
