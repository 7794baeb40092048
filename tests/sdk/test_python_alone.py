"""What only the Python SDK does, against a scripted server."""

import asyncio
import json
import traceback

import pytest

from tests.sdk.scripts import timed, unfolded
from tests.sdk.stage import Stage, on_stage, play
from wordduel_client import WordDuel, WordDuelError, models

LOBBY, ASKS = {"play": "in a lobby"}, {"play": "asks to join"}
START = [
    {"call": "venue.start"},
    {"sends": {"action": "start", "id": "a", "room": "K7QF2M"}},
]


def state(version, reply_to=None, **room):
    frame = {"type": "state", "version": version, "room": {"$": "RoomView", "you": 0, **room}}
    return {"frame": frame | ({"reply_to": reply_to} if reply_to else {})}


def error(code, **fields):
    return {"frame": {"type": "error", "code": code, "message": "No.", **fields}}


def in_a_lobby(scene, **options):
    """The scene is given the room, and a function that plays further steps."""

    async def whole():
        stage = Stage(**options)
        await stage.play(unfolded([LOBBY]))
        await scene(stage.venue, lambda *steps: stage.play(unfolded(steps)))

    on_stage(whole)


FAULTS = {
    "a drop": [*START, {"drop": True}, {"raises": {"code": "offline"}}],
    "a lost reply": [*START, {"raises": {"code": "offline"}, "after": [30_000, 30_100]}],
    "a gateway's error": [*START, {"text": "{}"}, {"raises": {"code": "try_again"}}],
    "try_again": [*START, error("try_again", reply_to="a"), {"raises": {"code": "try_again"}}],
    "not_joined": [*START, error("not_joined", reply_to="a"), {"raises": {"code": "not_joined"}}],
    "a missed deadline": [state(2, phase="card", phase_ends_at=1)],
    "a busy gateway": [
        {"call": "route.getHealth"},
        {"request": "GET /api/v1/health"},
        {"answer": 503, "text": "Busy"},
        {"raises": {"code": "try_again"}},
    ],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_without_recovery_it_does_not_mend(fault):
    play(unfolded([LOBBY, *FAULTS[fault], {"wait": 70_000}]), recover=False)


def test_on_frame_is_given_even_an_outdated_frame():
    frames = []
    play(unfolded([LOBBY, state(3), state(2)]), on_frame=frames.append)
    assert [frame.version for frame in frames] == [1, 3, 2]


def test_on_frame_has_had_a_frame_by_the_time_that_its_state_can_be_seen():
    frames = []

    async def scene():
        stage = Stage(on_frame=frames.append)
        await stage.play(unfolded([LOBBY]))
        [push] = unfolded([state(2, phase="card")])
        stage.sockets[-1].inbox.put_nowait(json.dumps(timed(push["frame"], 0)))
        while stage.venue.state.phase != "card":
            await asyncio.sleep(0)
        assert frames[-1].version == 2

    on_stage(scene)


def test_an_error_in_on_frame_is_logged_and_the_room_goes_on(caplog):
    steps = [LOBBY, state(2, phase="card"), {"expect": {"state": {"phase": "card"}}}]
    play(unfolded(steps), on_frame=lambda frame: frame.typo)
    assert "no attribute 'typo'" in caplog.text


def test_a_slow_reader_gets_the_newest_state_and_then_the_problem():
    async def scene(room, go_on):
        states = room.states()
        assert (await anext(states)).phase == "lobby"
        await go_on(state(2, phase="card"), state(3, phase="playing"), error("kicked"))
        assert (await anext(states)).phase == "playing"
        with pytest.raises(WordDuelError, match="kicked"):
            await anext(states)

    in_a_lobby(scene)


def test_closing_ends_the_iterators_and_fails_until():
    async def scene(room, go_on):
        async def statuses():
            return [status async for status in room.statuses()]

        listed = asyncio.create_task(statuses())
        waiting = asyncio.create_task(room.until(lambda state: state.phase == "card"))
        await go_on({"wait": 100}, {"drop": True}, {"do": "close"})
        assert listed.result() == ["online", "reconnecting", "closed"]
        assert waiting.exception().code == "closed"

    in_a_lobby(scene)


def test_a_cancelled_action_is_not_sent_again_and_does_not_hold_up_the_next():
    async def scene(room, go_on):
        sent, queued = asyncio.create_task(room.start()), asyncio.create_task(room.add_bot())
        await go_on(START[1])
        sent.cancel()
        queued.cancel()
        sync = {"sends": {"action": "sync", "id": "b", "room": "K7QF2M"}}
        await go_on({"call": "venue.sync"}, {"play": "reconnects"}, state(1, "entry"), sync)

    in_a_lobby(scene)


def test_a_cancelled_entry_lets_its_socket_go():
    async def scene():
        stage = Stage()
        await stage.play(unfolded([{"call": "game.join", "with": {"code": "K7QF2M"}}, ASKS]))
        stage.calls.pop().cancel()
        await stage.play([{"wait": 20_000}, {"expect": {"sockets": 0}}])

    on_stage(scene)


def test_closing_gives_up_a_socket_that_is_still_opening():
    async def scene():
        stage = Stage()
        hangs = {"socket": "hangs", "after": [200, 500]}
        await stage.play(unfolded([LOBBY, {"drop": True}, hangs, {"do": "close"}]))
        assert stage.sockets[-1].opening.cancelled()

    on_stage(scene)


def test_a_partys_code_is_no_room():
    party = {"type": "party", "version": 1, "reply_to": "entry", "party": {"$": "PartyView"}}
    refusal = {"code": "no_such_room", "message": "K7QF2M is a party's code."}
    steps = [{"call": "game.join", "with": {"code": "K7QF2M"}}, ASKS, {"frame": party}]
    play(unfolded([*steps, {"raises": refusal}]))


def test_a_frame_that_does_not_fit_closes_the_room_and_names_the_field():
    async def scene(room, go_on):
        await go_on(state(2, seats="many"))
        assert room.problem.code == "bad_reply"
        assert room.problem.message.startswith("StateFrame.room.seats: ")

    in_a_lobby(scene)


def test_a_reply_that_does_not_fit_is_not_quoted():
    async def whole():
        stage = Stage()
        making = asyncio.create_task(stage.game.api.create_player())
        request = {"request": "POST /api/v1/players", "body": {}}
        await stage.play([request, {"answer": 201, "json": {"token": "SECRET"}}])
        failure = making.exception()
        assert (failure.code, failure.__context__) == ("bad_reply", None)
        assert "SECRET" not in "".join(traceback.format_exception(failure))

    on_stage(whole)


def test_no_repr_shows_a_code_that_signs_in_or_a_later_servers_field():
    card = models.PupilCard.model_construct(code="SECRET", url="#SECRET")
    guest = models.Welcome.model_construct(name="Ada", token="SECRET", next_token="SECRET")
    shown = f"{card} {guest} {[card, guest]}"
    assert ("SECRET" in shown, "Ada" in shown) == (False, True)


def test_bad_arguments_are_refused_before_anything_is_sent():
    async def scene(room, go_on):
        api = Stage().game.api
        with pytest.raises(TypeError, match="no field 'nmae': use name, "):
            await api.update_player(nmae="Ada")
        with pytest.raises(TypeError, match="no field 'round'"):
            await room.configure(round=1)
        with pytest.raises(WordDuelError, match=r"player_id cannot be '\.\.'"):
            await api.remove_member("group", "..")
        with pytest.raises(WordDuelError, match="not valid Unicode"):
            await room.guess("\ud800")
        await go_on({"wait": 100})

    in_a_lobby(scene)
    for url in ("localhost:8000", "http://game.test/?room=K7QF2M", "http://game.test:80o0"):
        with pytest.raises(ValueError, match="not an http"):
            WordDuel(url)
    with pytest.raises(ValueError, match=r"^token is empty, or has a character that no token has$"):
        WordDuel("http://game.test", token="SEC\nRET")


def test_a_token_read_from_a_file_may_end_in_a_new_line():
    request = {"request": "GET /api/v1/players/me", "token": "TOKEN"}
    play([{"guest": "TOKEN\r\n"}, {"call": "route.getProfile"}, request])


def test_a_null_is_sent_only_if_it_is_given():
    def change(**body):
        call = {
            "call": "route.updateAssignment",
            "with": {"path": {"assignment_id": "a"}, "body": body},
        }
        return [call, {"request": "PATCH /api/v1/assignments/a", "token": "TOKEN", "body": body}]

    play([*change(title="Week 1"), *change(due_at=None)])
