"""Web Push, from subscribing to what the device decrypts."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

import wordduel
import wordduel_words
from tests.support.classes import Classroom, Homework
from tests.support.groups import Circle
from tests.support.parties import Attendee
from tests.support.pushes import SUBSCRIPTIONS, Browser, Phone, claims_of, encoded
from tests.support.slow_duels import Slow
from wordduel.app.deliveries import NOTICES
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.features.notifications.notices import KINDS
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform.deliveries import Answer
from wordduel.platform.ports import Unavailable


@pytest.fixture
def circle(world):
    return Circle(world.guest("Ada"))


@pytest.fixture
def ada(circle):
    return circle.owner


@pytest.fixture
def bo(circle):
    return circle.add("Bo")


def subscription_of(client):
    return client.http("GET", SUBSCRIPTIONS).body["subscription"]


def push_key(world):
    return world.http("GET", "/config").body["push_public_key"]


def test_a_push_is_opened_and_its_signature_checked_by_other_implementations(world, ada, bo):
    phone, duel = Phone(ada), Slow.between(ada, bo)
    duel.miss()
    assert phone.news == [
        {
            "kind": "turn",
            "title": "Your turn",
            "body": "Bo has played in your slow duel.",
            "lang": "en",
            "url": f"/?duel={duel.id}",
            "tag": duel.id,
        }
    ]
    [post] = world.transport.posts
    assert (post.headers["content-encoding"], post.headers["ttl"]) == ("aes128gcm", "86400")
    assert claims_of(post.headers["authorization"], push_key(world)) == {
        "aud": "https://fcm.googleapis.com",
        "exp": (world.now + 12 * HOUR_MS) // 1000,
        "sub": "https://play.example",
    }


def test_the_keys_are_made_on_first_use_and_once(world):
    assert [push_key(world), push_key(world), len(world.ports.store.deliveries)] == [None, None, 1]
    world.ports.store.deliveries.clear()  # That request is lost, so a later one asks again.
    world.wait(61_000)
    assert push_key(world) is None
    world.settle()
    key = push_key(world)
    world.live(400 * DAY_MS)
    assert (len(key), push_key(world), world.transport.posts) == (87, key, [])


def test_the_config_answers_without_storage(world, monkeypatch):
    def broken(key):
        raise Unavailable("down")

    monkeypatch.setattr(world.ports.store, "read", broken)
    assert push_key(world) is None


def test_nobody_is_sent_anything_until_they_ask(world, ada, bo):
    Slow.between(ada, bo, rival_id=bo.player_id).miss()
    assert world.deliver(*world.take_events()) == []
    assert world.ports.store.deliveries == []


def test_each_player_hears_of_what_they_did_not_do_themselves(world, ada, bo):
    hers, his = Phone(ada), Phone(bo)
    duel = Slow(ada, rival_id=bo.player_id)
    assert (hers.kinds, his.kinds) == ([], ["offer"])
    duel.ask(bo, "accept")
    duel.accepter = bo
    duel.miss()
    world.live(22 * HOUR_MS - 1)
    assert hers.kinds == ["turn"]
    world.live(1)
    assert hers.kinds == ["turn", "reminder"]
    world.live(2 * HOUR_MS)
    assert his.news[-1]["body"] == "Ada ran out of time, and skips a turn."
    duel.solve()
    world.live(10 * DAY_MS)
    assert (hers.kinds, his.kinds) == (["turn", "reminder", "result"], ["offer", "turn"])
    assert hers.news[-1]["title"] == "Bo wins"
    words = [duel.hidden.letters, *(move.letters for move in duel.hidden.moves)]
    assert [word for word in words if word in json.dumps(hers.news + his.news).lower()] == []


def test_both_hear_of_a_result_that_the_clock_decided(world, ada, bo):
    phones = Phone(ada, kinds=["result"]), Phone(bo, kinds=["result"])
    Slow.between(ada, bo)
    world.live(8 * DAY_MS)
    assert [[own["title"] for own in phone.news] for phone in phones] == [
        ["You win!"],
        ["Ada wins"],
    ]


def test_news_that_is_no_longer_true_is_not_sent(ada, bo):
    phones = Phone(ada), Phone(bo)
    Slow(ada, rival_id=bo.player_id).ask(ada, "decline")
    Slow.between(ada, bo).miss(3)
    assert [phone.kinds for phone in phones] == [["turn"], []]


def test_each_device_has_its_own_language_and_switches(world, ada, bo):
    tablet = ada.other_device()
    french, browser = Phone(ada, language="fr", kinds=["turn"]), Browser()
    tablet.http("POST", SUBSCRIPTIONS, browser.subscription, headers={"accept-language": "ko-KR"})
    Slow(bo, rival_id=ada.player_id)
    Slow.between(ada, bo).miss()
    assert [own["title"] for own in french.news] == ["À vous de jouer"]
    assert [own["lang"] for own in browser.shown(world.transport)] == ["ko", "ko"]
    ada.http("POST", SUBSCRIPTIONS, french.subscription | {"language": "pl"})
    assert subscription_of(ada) == {"language": "pl", "kinds": ["turn"]}
    assert subscription_of(tablet) == {"language": "ko", "kinds": list(KINDS)}


def test_an_invitation_to_play_reaches_the_other_members_once(world, circle, ada, bo):
    hers, his, code = Phone(ada), Phone(bo), ada.open_room(mode="duel")
    for _ in range(2):
        circle.ask(ada, "POST", "/invitations", {"code": code})
    assert [(own["title"], own["body"], own["url"]) for own in his.news] == [
        ("Ada invites you to a duel", "The office · Tap to join.", f"/?room={code}")
    ]
    assert hers.news == []


def test_a_member_cannot_keep_a_groups_phones_buzzing(world, circle, ada, bo):
    phone = Phone(bo)
    for _ in range(8):
        assert circle.ask(ada, "POST", "/invitations", {"code": ada.open_room()}).status == 201
        world.settle()
    assert len(phone.news) == 5


def test_a_class_hears_of_homework_and_parties_but_a_card_cannot_subscribe(world):
    room = Classroom(world, "Anna")
    phone, teachers = Phone(room.invite("Ben")), Phone(room.teacher)
    assert room.pupils[0].http("POST", SUBSCRIPTIONS, Browser().subscription).status == 403
    homework = room.set(["crane"], title="crane")
    Homework(room.teacher)
    code = Attendee(world, room.teacher.identity).open_party(group_id=room.id)
    room.ask(room.teacher, "POST", "/invitations", {"code": code})
    urls = {own["kind"]: own["url"] for own in phone.news}
    assert urls == {"homework": f"/?homework={homework.id}", "invitation": f"/?party={code}"}
    assert ("crane" in json.dumps(phone.news), teachers.news) == (False, [])


def sign_out(ada, tablet):
    [own] = [device for device in tablet.devices() if device["current"]]
    ada.http("DELETE", f"/players/me/devices/{own['device_id']}")


@pytest.mark.parametrize(
    "end",
    [
        sign_out,
        lambda ada, tablet: tablet.http("DELETE", SUBSCRIPTIONS),
        lambda ada, tablet: ada.http("DELETE", "/players/me"),
        lambda ada, tablet: [ada.other_device() for _ in range(10)],
    ],
    ids=["signed out", "switched off", "forgotten", "crowded out"],
)
def test_an_ended_subscription_gets_not_even_what_was_on_its_way(world, ada, bo, end):
    phone = Phone(ada.other_device())
    Slow.between(ada, bo).miss()
    assert world.deliver(*world.take_events()) == []
    assert world.ports.store.deliveries
    end(ada, phone.client)
    assert phone.news == []
    assert ada.http("GET", "/players/me/export").body.get("subscriptions", []) == []


def test_a_banned_player_gets_none(world, ada, bo):
    phone = Phone(ada)
    Slow.between(ada, bo).miss()
    PERSONAL_DATA.ban(world.ports, ada.player_id)
    assert phone.news == []


@pytest.mark.parametrize(
    ("status", "is_kept"), [(404, False), (410, False), (400, True), (403, True)]
)
def test_a_service_can_say_that_a_subscription_is_over(world, ada, bo, status, is_kept):
    world.transport.answers[Phone(ada).endpoint].append(Answer(status))
    Slow.between(ada, bo).miss()
    world.live(2 * HOUR_MS)
    assert (len(world.transport.posts), subscription_of(ada) is not None) == (1, is_kept)


def test_a_key_that_is_no_point_ends_its_subscription_and_spoils_no_other(world, ada, bo):
    keys = {"p256dh": encoded(b"\4" + bytes(64)), "auth": encoded(bytes(16))}
    broken, sound = Phone(ada, keys=keys), Phone(ada.other_device())
    Slow.between(ada, bo).miss()
    assert (broken.news, sound.kinds, subscription_of(ada)) == ([], ["turn"], None)


def test_a_browser_that_is_signed_in_twice_hears_once(ada, bo):
    phone = Phone(ada)
    ada.other_device().http("POST", SUBSCRIPTIONS, phone.subscription)
    Slow.between(ada, bo).miss()
    assert phone.kinds == ["turn"]


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dX9:APA91b-x_y",
        "https://jmt17.google.com/fcm/send/dX9:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAABk=",
        "https://web.push.apple.com/QOx-1_z",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2b9a%3d",
    ],
)
def test_each_browsers_service_is_taken(ada, bo, endpoint):
    phone = Phone(ada, endpoint)
    Slow.between(ada, bo).miss()
    assert phone.kinds == ["turn"]
    assert endpoint.split("/", 3)[3] not in json.dumps(ada.http("GET", "/players/me/export").body)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/fcm/send/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.site.example/a",
        "https://fcm.googleapis.com@site.example/a",
        "https://user@fcm.googleapis.com/a",
        "https://site.example\\@fcm.googleapis.com/a",
        "https://site.example/#.push.apple.com/a",
        "https://site.example?.notify.windows.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: site.example",
        "https://fcm.googleapis.com/a\n",
        "https://fcm。googleapis.com/a",
        "https://127.0.0.1/a",
        "https://fcm.googleapis.com/" + "a" * 1_000,
        "",
    ],
)
def test_any_other_address_is_refused(ada, endpoint):
    reply = ada.http("POST", SUBSCRIPTIONS, Browser().subscription | {"endpoint": endpoint})
    assert (reply.status, reply.body["message"][:9], subscription_of(ada)) == (
        422,
        "endpoint:",
        None,
    )


@pytest.mark.parametrize("keys", [{"auth": "short"}, {"p256dh": "!" * 87}, {"auth": None}])
def test_bad_keys_are_named(ada, keys):
    wish = Browser().subscription
    reply = ada.http("POST", SUBSCRIPTIONS, wish | {"keys": wish["keys"] | keys})
    assert (reply.status, reply.body["message"].partition(":")[0]) == (
        422,
        f"keys.{next(iter(keys))}",
    )


def test_every_kind_has_its_notices():
    assert NOTICES.keys() == set(KINDS)


@pytest.mark.parametrize(
    "file", sorted(Path(wordduel.__file__).parent.rglob("texts.json")), ids=lambda f: f.parent.name
)
def test_every_text_is_in_every_language_with_the_same_blanks(file):
    for key, texts in json.loads(file.read_bytes()).items():
        assert texts.keys() == set(wordduel_words.codes()), key
        blanks = {frozenset(b for _, b, _, _ in Formatter().parse(t) if b) for t in texts.values()}
        assert len(blanks) == 1, key
        assert not re.search(r"[*_~`<>@#]", "".join(texts.values())), key
