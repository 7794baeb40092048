"""What a group's chat in Slack or Discord is sent, and when."""

import json
import re

import pytest

from tests.support.classes import Classroom
from tests.support.groups import Circle, play
from tests.support.pushes import DISCORD, SLACK, chat_texts
from tests.support.puzzles import hidden_in, ms_at
from wordduel.features.groups.chat_services import inert, length
from wordduel.game.durations import DAY_MS, HOUR_MS
from wordduel.platform import jobs
from wordduel.platform.deliveries import Answer


def live_until(world, moment):
    world.live(ms_at(moment) - world.now)


def connect(circle, address=SLACK, by=None, **more):
    return circle.ask(by or circle.owner, "POST", "/chat", {"address": address, **more})


def posted(world, address=SLACK):
    world.live()
    return chat_texts(world.transport, address)


@pytest.fixture
def circle(world):
    live_until(world, "2027-01-04T12:00Z")  # a Monday
    return Circle(world.guest("Ada"), time_zone="America/New_York")


def test_each_morning_in_the_groups_time_zone_has_yesterdays_results_and_the_week(world, circle):
    bo, cy, _ = circle.add("Bo"), circle.add("Cy"), circle.add("Idle")
    assert connect(circle).body["chat"] == {"service": "slack", "language": "en", "refused": False}
    [hello] = posted(world)
    assert "America/New_York" in hello
    play(circle.owner, 2)
    live_until(world, "2027-01-05T20:00Z")
    for client, guesses in ((circle.owner, 6), (bo, 1), (cy, 7)):
        play(client, guesses)
    live_until(world, "2027-01-06T12:59Z")
    assert len(posted(world)) == 2
    live_until(world, "2027-01-06T13:10Z")
    assert posted(world)[2:] == [
        "Word Duel · The office\n\n"
        "Yesterday's word (2027-01-05)\n1/6 Bo\n6/6 Ada\nX/6 Cy\n\n"
        "Points this week, so far\n1 · Ada · 60\n1 · Bo · 60\n\n"
        "Today's word: https://play.example/?page=daily&amp;language=en"
    ]
    words = [hidden_in(world.ports, f"daily-en-2027-01-0{day}").letters for day in (4, 5)]
    assert [word for word in words if word in " ".join(posted(world)).lower()] == []


def test_a_monday_has_last_weeks_table_and_the_hour_follows_summer_time(world, circle):
    live_until(world, "2027-03-13T20:00Z")
    connect(circle, DISCORD, language="fr")
    live_until(world, "2027-03-14T20:00Z")
    play(circle.owner, 3)
    live_until(world, "2027-03-15T11:59Z")
    assert len(posted(world, DISCORD)) == 1
    live_until(world, "2027-03-15T12:10Z")
    assert "la semaine dernière, à cette heure\n1 · Ada · 40" in posted(world, DISCORD)[1]


def test_a_quiet_group_gets_no_message_and_keeps_no_job_until_its_next_word(world, circle):
    connect(circle)
    world.live(5 * DAY_MS)
    assert (len(posted(world)), list(jobs.due_by(world.ports, world.now + 9 * DAY_MS))) == (1, [])
    play(circle.owner, 3)
    world.live(5 * DAY_MS)
    assert len(posted(world)) == 2


def test_a_new_time_zone_moves_the_morning_and_posts_it_once(world, circle):
    connect(circle)
    play(circle.owner, 3)
    world.live(2 * HOUR_MS)
    circle.ask(circle.owner, "PATCH", "", {"time_zone": "Europe/Paris"})
    live_until(world, "2027-01-05T07:10Z")
    assert len(posted(world)) == 2
    world.live(DAY_MS)
    assert len(posted(world)) == 2


def test_an_invitation_to_play_is_posted_with_its_link(world, circle):
    connect(circle, DISCORD)
    bo = circle.add("Bo")
    circle.ask(bo, "POST", "/invitations", {"code": bo.open_room()})
    assert (
        f"Word Duel · The office\n\nBo invites you to a race\n\nhttps://play.example/?room={bo.code}"
        in posted(world, DISCORD)
    )


NAMES = ["@everyone", "<!channel>", "<@U123>", "*a* _b_ ~c~", "`d` ||e||", "[f](http://g.io)"]
NAMES += ["#general", ":smile:", "site.example", "\\", "&lt;!here&gt;", "{name}"]


@pytest.mark.parametrize("address", [SLACK, DISCORD])
def test_no_name_can_mention_anyone_or_become_markup_or_a_link(world, circle, address):
    circle.ask(circle.owner, "PATCH", "", {"name": "# @here > x.io"})
    members = [circle.add(name) for name in NAMES]
    connect(circle, address)
    for member in members:
        play(member, 1)
    world.live(DAY_MS + 2 * HOUR_MS)
    text = posted(world, address)[-1].rpartition("\n\n")[0]
    assert len(re.findall("^1/6 ", text, re.MULTILINE)) == len(NAMES)
    assert (
        re.findall(r"[@<>*_~`|\[\]#:\\]|\w\.\w\w|^\W", text.replace("\n\n", "\n"), re.MULTILINE)
        == []
    )
    body = json.loads(world.transport.to(address)[-1].body)
    if address == SLACK:
        assert (body["mrkdwn"], "&amp;lt;!here&amp;gt;" in text) == (False, True)
    else:
        assert body["allowed_mentions"] == {"parse": []}


def test_nor_can_one_begin_a_list():
    assert [inert(name) for name in ("- Bo", "1. Bo", "2.")] == [
        "\uff0d Bo",
        "1\uff0e Bo",
        "2\uff0e",
    ]


@pytest.mark.parametrize("name", ["O'Neil", "Anne-Marie", "J. R.", "Zoë & Co", "민준", "J.R."])
def test_an_ordinary_name_is_left_as_it_is(name):
    assert inert(name) == name


def test_a_large_groups_message_fits_discord(world, circle):
    members = [circle.add("\U0001f469\u200d\U0001f680" * 12 + f"{number}") for number in range(45)]
    connect(circle, DISCORD)
    for member in members:
        play(member, 1)
    world.live(DAY_MS + 2 * HOUR_MS)
    text = posted(world, DISCORD)[-1]
    assert 1_700 < length(text) <= 2_000
    assert f"and {45 - text.count('1/6 ')} more" in text


def test_the_address_is_in_no_reply_and_no_log(world, circle, caplog):
    bo = circle.add()
    world.transport.answers[SLACK].append(Answer(500))
    replies = [connect(circle).body]
    world.live(HOUR_MS)
    for client in (circle.owner, bo):
        replies += [circle.get(path, client) for path in ("", "/page")]
        replies.append(client.http("GET", "/players/me/export").body)
    assert circle.get(by=bo)["chat"]["service"] == "slack"
    logged = [vars(record) for record in caplog.records]
    assert "hooks.slack.com answered 500" in str(logged)
    assert "notreal" not in str([replies, logged])


@pytest.mark.parametrize(
    "address",
    [
        f" {SLACK}\n",
        "https://hooks.slack-gov.com/services/T0/B0/x",
        "https://discordapp.com/api/webhooks/1/a-b_c",
        "https://canary.discord.com/api/v10/webhooks/1/a?thread_id=5",
    ],
)
def test_an_address_is_taken_as_it_is_pasted(world, circle, address):
    assert connect(circle, address).status == 200
    assert len(posted(world, address.strip())) == 1


@pytest.mark.parametrize(
    "address",
    [
        SLACK.replace("https", "http"),
        "https://hooks.slack.com.site.example/services/T/B/x",
        "https://hooks.slack.com@site.example/services/T/B/x",
        "https://hooks.slack.com:444/services/T/B/x",
        "https://hooks.slack.com/services/../../x",
        "https://slack.com/api/chat.postMessage",
        "https://discord.com/api/webhooks/1/a/../../../users/@me",
        "https://discord.com/channels/1/2",
        "https://127.0.0.1/services/T/B/x",
        "general",
    ],
)
def test_any_other_is_refused_and_not_echoed(world, circle, address):
    reply = connect(circle, address)
    assert (reply.status, reply.body["message"][:8]) == (422, "address:")
    assert (address in reply.body["message"], posted(world, address)) == (False, [])


def test_a_class_has_no_chat(world):
    assert connect(Classroom(world)).status == 422


@pytest.mark.parametrize("status", [403, 404, 410])
def test_an_address_that_is_turned_down_is_tried_no_more_and_the_group_says_so(
    world, circle, status
):
    world.transport.answers[SLACK].append(Answer(status))
    connect(circle)
    play(circle.owner, 1)
    world.live(2 * DAY_MS)
    assert (len(posted(world)), circle.get()["chat"]["refused"]) == (1, True)
    assert connect(circle, DISCORD).body["chat"]["refused"] is False


@pytest.mark.parametrize("how", ["removed", "demoted", "forgotten", "disconnected"])
def test_it_goes_with_the_owner_who_gave_it(world, circle, how):
    bo = circle.add("Bo")
    member = f"/members/{bo.player_id}"
    circle.ask(circle.owner, "PATCH", member, {"role": "owner"})
    connect(circle, by=bo)
    play(circle.owner, 1)
    world.live(HOUR_MS)
    {
        "removed": lambda: circle.remove(bo, by=circle.owner),
        "demoted": lambda: circle.ask(circle.owner, "PATCH", member, {"role": "member"}),
        "forgotten": lambda: bo.http("DELETE", "/players/me"),
        "disconnected": lambda: circle.ask(circle.owner, "DELETE", "/chat"),
    }[how]()
    world.live(2 * DAY_MS)
    assert (len(posted(world)), circle.get()["chat"]) == (1, None)
