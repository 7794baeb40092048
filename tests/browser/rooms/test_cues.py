"""Sounds and vibration. The notes are counted as they start: nobody listens to them."""

from playwright.sync_api import expect

RECORDER = """
window.notes = [];
window.buzzes = 0;
navigator.vibrate = () => ++buzzes;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
    notes.push(this.frequency.value);
    start.call(this, when);
};
window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
};"""


def listening(arena, **options):
    ada = arena.visitor()
    ada.page.add_init_script(RECORDER)
    ada.pause_timers()
    host = arena.lobby(ada, **options)
    ada.page.get_by_role("heading", level=1).click()
    ada.until(lambda: ada.page.evaluate("audio.state") == "running")
    host.send("start")
    arena.run_out(host.code)
    ada.sees_phase("playing")
    host.wait_for_phase("playing")
    return ada, host


def heard(visitor):
    """The number of notes and of vibrations since it was last asked."""
    return visitor.page.evaluate("[notes.splice(0).length, [buzzes, buzzes = 0][0]]")


def test_your_turn_has_a_cue_and_the_rivals_has_none(arena):
    ada, host = listening(arena, mode="duel")
    for _ in range(2):
        is_adas = host.send("sync")["room"]["turn"] == 1
        expect(ada.page.locator(".your-turn")).to_have_count(int(is_adas))
        assert heard(ada) == ([2, 1] if is_adas else [0, 0])
        arena.run_out(host.code)


def test_a_rivals_solve_and_the_last_five_seconds_have_theirs_until_switched_off(arena):
    ada, host = listening(arena, rounds=3)
    heard(ada)
    host.guess(arena.server.hidden_word(host.code))
    ada.sees_phase("closing")
    assert heard(ada) == [3, 1]
    for _ in range(20):
        arena.server.skip(999)
        ada.page.clock.run_for(999)
        ada.settle()
    assert heard(ada) == [5, 5]

    ada.press("settings.title")
    ada.page.get_by_role("switch", name="Sounds and vibration").uncheck()
    for _ in range(3):
        arena.run_out(host.code)
    ada.sees_phase("playing")
    assert heard(ada) == [0, 0]
    ada.page.reload()
    ada.press("settings.title")
    expect(ada.page.get_by_role("switch")).not_to_be_checked()
