"""The client's pure functions, called in the page."""

import pytest

from tests.web.texts import TEXTS


@pytest.fixture
def ada(arena):
    visitor = arena.visitor()
    visitor.open()
    visitor.sees("home.tagline")
    return visitor


def test_every_plural_has_the_forms_that_its_language_needs(ada):
    codes = ada.call_module("core/i18n.js", "({LOCALES}) => [...LOCALES.keys()]")
    assert set(codes) == TEXTS.keys()
    plurals = [key for key, entry in ada.texts.items() if isinstance(entry, dict)]
    forms = "(code) => Array.from({length: 200}, (_, n) => new Intl.PluralRules(code).select(n))"
    for code in codes:
        texts = TEXTS[code]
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


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["ada", "Bo"], "A B"),
        (["Anna", "Alex", "Anton"], "An Al At"),
        (["Sam", "Sam 2", "Sam 3"], "S S2 S3"),
        (["Abc", "Abx", "Ac"], "Ac Ax A"),
        (["Jo", "Jo", "Jo"], "J J2 J3"),
        (["👩🏽‍🚀 Kim", "🇵🇱", "e\u0301mile", "त्रिपाठी", "\u200b김하늘"], "👩🏽‍🚀 🇵🇱 É त्रि 김"),
    ],
)
def test_an_avatar_is_a_whole_character_and_no_two_are_alike(ada, names, expected):
    function = """({initials}, names) => [...initials(names.map((name, seat) => ({name, seat})))]
        .map(([, letters]) => letters.join("")).join(" ")"""
    assert ada.call_module("players/names.js", function, names) == expected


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
