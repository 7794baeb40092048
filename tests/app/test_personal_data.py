"""Every stored kind says whose it is, and what it says is true."""

import json
import pkgutil
import zlib
from dataclasses import fields, replace
from importlib import import_module

import pytest

import wordduel
from tests.support import parties
from tests.support.classes import Classroom, Homework
from tests.support.fakes import FakeStore
from tests.support.groups import Circle
from tests.support.guests import edit_guest
from tests.support.parties import Attendee
from tests.support.pushes import SLACK, Phone
from tests.support.puzzles import Solver
from tests.support.slow_duels import Slow
from tests.support.webhooks import URL, Hook, site_of
from tests.support.world import World
from wordduel.app.personal_data import PERSONAL_DATA
from wordduel.app.venues import VENUES
from wordduel.features.fair_play.rules.evidence import FORFEITS_IN_A_DAY
from wordduel.features.moderation import action_log
from wordduel.features.ratings.rules.scale import Rating
from wordduel.features.rooms.crowd import CROWD
from wordduel.game.durations import DAY_MS, NEVER_MS
from wordduel.platform import bounds, readiness, restrictions
from wordduel.platform.allowances import HourlyAllowance
from wordduel.platform.deliveries import Answer
from wordduel.platform.models import date_of
from wordduel.platform.repository import Counter, Repository
from wordduel.platform.venues.items import venue_key
from wordduel.players import presence, sockets
from wordduel.players.guests import GUESTS, Guest, GuestPart
from wordduel.players.ownership import Copied, IdsOnly, Nobodys, Operators, Own, Shared
from wordduel_local.admin import webhooks, words

NAME = "Zebulonia"


class RecordingStore(FakeStore):
    """It also keeps every version of every item, even of those since deleted."""

    def __init__(self):
        super().__init__()
        self.written = []

    def write(self, *writes):
        super().write(*writes)
        self.written += [self.items[write.key] for write in writes if write.key in self.items]

    def increment(self, key, expires_s):
        count = super().increment(key, expires_s)
        self.written.append(self.items[key])
        return count

    def delete_expired(self, now_ms):
        """As each host does, some days later. Until then nothing reads or rewrites them."""
        self.items = {key: item for key, item in self.items.items() if not item.has_expired(now_ms)}


def text_of(item):
    return " ".join([*item.key, zlib.decompress(item.body).decode() if item.body else ""])


def holding(text, world):
    return [item for item in world.ports.store.items.values() if text in text_of(item)]


def play_matches(world, ada, bo):
    world.quick(ada.other_tab(), mode="duel")[0].send("leave")
    world.quick(ada, bo, mode="duel")
    bo.resign()
    world.wait_for(ada, "finished")
    ada.open_room(rounds=1)
    for player in (ada, bo):
        player.join(ada.code)
    ada.send("start")
    world.wait_for(ada, "playing")
    ada.solve()
    world.wait_for(ada, "finished")
    assert ada.http("GET", f"/matches/{ada.room['match_id']}/analysis").status == 200
    assert bo.http("POST", f"/rooms/{ada.code}/group", {"name": "Us"}).status == 200
    ada.other_tab().watch(bo.open_room())


def miss_a_match(world, ada):
    host = world.lobby(1, mode="duel")[0]
    tab = ada.other_tab()
    tab.join(host.code)
    tab.hang_up()
    host.send("start")
    host.resign()
    world.wait_for(host, "finished")


def become_a_suspect(world, ada):
    """And call for a quick match in a crowd."""
    friend, tab = world.lobby(1, mode="duel")[0], ada.other_tab()
    tab.join(friend.code)
    for _ in range(FORFEITS_IN_A_DAY):
        friend.send("start")
        friend.resign()
        world.wait_for(friend, "finished")
    for _ in range(CROWD):
        world.veteran(duel=Rating(1500, 50)).quick_match(mode="duel", language="pl")
    tab.quick_match(mode="duel", language="pl")


def play_puzzles(world, ada, bo):
    Solver(ada, f"daily-en-{date_of(world.now // DAY_MS)}").solve()
    Solver(bo, Solver.making(ada, word="crane", language="en").id).solve()
    Solver(ada, Solver.making(bo).id).solve()


def play_parties(world, ada):
    """She is renamed and removed in one, plays another, and hosts a third, all of them days ago."""
    for removes in (True, False):
        host, _ = parties.gathered(world, players=1)
        pupil = Attendee(world, ada.identity)
        pupil.join(host.code)
        parties.begin_round(host)
        parties.crowded(world, pupil)
        pupil.solve()
        host.send("end_round")
        if removes:
            host.send("rename", player_id=ada.player_id, name=f"{NAME} B")
            host.send("kick", player_id=ada.player_id)
            host.send("finish")
    host = Attendee(world, ada.identity)
    host.join(host.open_party(words=[{"word": "crane", "clue": "a bird"}, "slate"]))
    parties.joined(host)
    world.wait(presence.VISIT_LIFE_MS + DAY_MS)
    parties.begin_round(host)


def be_in_groups(world, ada, bo):
    """She owns one, is kept out of another, and has offered a room to a third."""
    own, other, third = Circle(ada), Circle(bo), Circle(bo)
    for circle in (other, third):
        circle.join(ada)
    other.ask(bo, "POST", "/kept-out", {"player_id": ada.player_id})
    third.ask(ada, "POST", "/invitations", {"code": ada.open_room()})
    bo.http("POST", "/groups/reports", {"code": own.code})
    PERSONAL_DATA.ban(world.ports, own.add().player_id)


def be_at_school(world, ada, bo):
    """She teaches one class, is a pupil in another, and has set and done homework by a link."""
    taught, attended = Classroom(world, "Anna", teacher=ada), Classroom(world, teacher=bo)
    taught.remove(taught.pupils[0], by=ada)
    attended.join(ada)
    Attendee(world, ada.identity).join(
        Attendee(world, bo.identity).open_party(group_id=attended.id)
    )
    for homework in (attended.set(), Homework(bo)):
        homework.do(ada, owl=1)
    Homework(ada).do(bo, owl=0)


def play_slow_duels(world, ada, bo):
    """One is over, one running, one offered to her and one refused. A push for her has failed."""
    world.transport.answers[Phone(ada).endpoint] += [Answer(503)] * 3
    Slow.between(ada, bo).solve()
    Slow.between(ada, bo).miss()
    Slow(bo, rival_id=ada.player_id)
    Slow(ada, rival_id=bo.player_id).ask(bo, "decline", {"refuse_more": True})
    Circle(ada).ask(ada, "POST", "/chat", {"address": SLACK})
    world.settle()


def use_the_site(world, ada, bo):
    ada.link_code()
    ada.http("POST", "/players/me/recovery-code")
    bo.http("POST", "/reports", {"player_id": ada.player_id, "reason": "name"})
    ada.http("POST", "/reports", {"player_id": bo.player_id, "reason": "cheating"})
    ada.http("POST", "/languages/en/suggestions", {"word": "zyxwq"})
    world.guest().http("DELETE", "/players/me")
    world.http("GET", "/health")
    ports = world.ports
    bounds.ROUNDS.count(replace(ports, site_scale=1), bounds.ROUNDS.most // bounds.STEPS)
    restrictions.change(ports, lambda old: replace(old, names=("rude",)))
    action_log.add(ports, action_log.Entry(world.now, "operator", "pause", {}))
    marker = readiness.RESTORING.read_key(ports, readiness.RESTORE_KEY)
    ports.store.write(marker.put(readiness.Restoring(""), NEVER_MS))
    ports.store.write(readiness.RESTORING.read_key(ports, readiness.RESTORE_KEY).delete())


def operate(world):
    """One webhook fails at every result, and another has been removed."""
    site = site_of(world)
    words.allow(site, "en", "qwxyz")
    webhooks.remove(site, webhooks.add(site, URL, None).data["webhook_id"])
    Hook(world).answers += [Answer(503)] * 50


@pytest.fixture
def world():
    return World(store=RecordingStore())


@pytest.fixture
def ada(world):
    """She has used every feature. A new feature adds its play here."""
    ada, bo = world.veteran(NAME, duel=Rating(1500, 50, 30, 10, world.now)), world.veteran("Bo")
    play_matches(world, ada, bo)  # Their rooms will have gone, and leave only the records.
    miss_a_match(world, ada)
    play_parties(world, ada)
    play_puzzles(world, ada, bo)
    play_matches(world, ada, bo)
    become_a_suspect(world, ada)
    be_in_groups(world, ada, bo)
    be_at_school(world, ada, bo)
    operate(world)
    play_slow_duels(world, ada, bo)
    use_the_site(world, ada, bo)
    edit_guest(world.ports, bo.player_id, {"listed": False})
    world.wait(1_000)
    world.ports.store.delete_expired(world.now)
    return ada


def test_every_kind_that_the_features_store_has_said_whose_it_is(world, ada):
    written = world.ports.store.written
    claims = {item.key: [k for k in PERSONAL_DATA.kinds if k.items.holds(item)] for item in written}
    assert [key for key, kinds in claims.items() if len(kinds) != 1] == []
    unplayed = [k for k in PERSONAL_DATA.kinds if not any(map(k.items.holds, written))]
    assert [(kind.items.prefix, kind.items.sort) for kind in unplayed] == []


def test_every_field_of_a_guest_is_their_own_or_one_declared_parts(world, ada):
    declared = [name for each in PERSONAL_DATA.parts for name in each.part.field_names]
    declared += [field.name for field in fields(Guest)]
    assert len(set(declared)) == len(declared)
    guests = filter(GUESTS.holds, world.ports.store.written)
    assert {name for item in guests for name in json.loads(zlib.decompress(item.body))} <= {
        *declared
    }


def test_no_kind_in_the_code_is_undeclared_even_if_nothing_here_plays_it():
    modules = pkgutil.walk_packages(wordduel.__path__, "wordduel.")
    values = [value for each in modules for value in vars(import_module(each.name)).values()]
    values += [value.recent for value in values if isinstance(value, HourlyAllowance)]
    found = {value for value in values if isinstance(value, Repository | Counter | GuestPart)}
    declared = {kind.items for kind in PERSONAL_DATA.kinds} | {p.part for p in PERSONAL_DATA.parts}
    assert found == declared


def test_a_kind_holds_no_more_of_a_player_than_it_says(world, ada):
    for item in world.ports.store.written:
        kind, text = PERSONAL_DATA.kind_of(item), text_of(item)
        if NAME in text:
            assert isinstance(kind, Own | Shared | Copied), item.key
        if ada.player_id in text:
            assert not isinstance(kind, Nobodys), item.key


def test_an_erased_players_name_is_nowhere_in_the_store(world, ada):
    assert {item.key.prefix for item in holding(NAME, world)} == {
        *("player", "room", "roster", "match", "matches", "leaderboard", "reports", "group"),
        "work",
    }
    assert ada.http("DELETE", "/players/me").status == 204
    world.wait(1_000)
    assert [item.key for item in holding(NAME, world)] == []
    left = [PERSONAL_DATA.kind_of(item) for item in holding(ada.player_id, world)]
    assert left
    # Another player's list of matches has her id, as that match's record does. So does what is
    # kept about them as her rival: their evidence, any finding, and their rating's history.
    strays = [k for k in left if not isinstance(k, IdsOnly | Shared | Operators)]
    assert {kind.items.prefix for kind in strays} == {"matches", "evidence", "player", "ratings"}
    assert [key for key in world.ports.store.items if ada.player_id in "".join(key)] == []


def test_a_name_that_the_operator_changed_stays_only_in_the_reports_about_it(world, ada):
    PERSONAL_DATA.rename(world.ports, ada.player_id, "Otter")
    assert [item.key.prefix for item in holding(f'"{NAME}"', world)] == ["reports"]


def test_a_ban_takes_a_player_out_of_every_venue_and_off_the_leaderboards(world, ada):
    def whereabouts():
        venues = [VENUES.at(world.ports, item.key.id) for item in holding("room#", world)]
        kinds = {each.venue.name for each in venues if each.look().connections_of(ada.player_id)}
        return kinds, len(world.http("GET", "/leaderboards/duel").body["players"])

    assert whereabouts() == ({"room", "party"}, 1)
    PERSONAL_DATA.ban(world.ports, ada.player_id)
    assert whereabouts() == (set(), 0)


@pytest.mark.parametrize("venue", ["room", "party"])
def test_a_join_that_is_overtaken_by_erasing_leaves_no_name_even_if_it_then_dies(
    world, monkeypatch, venue
):
    code = world.guest().open_room() if venue == "room" else parties.gathered(world, 0)[0].code
    ada, store, real_write = world.guest(NAME), world.ports.store, world.ports.store.write

    def write(*writes):
        if writes[0].key == venue_key(code):
            monkeypatch.undo()
            assert ada.http("DELETE", "/players/me").status == 204
            monkeypatch.setattr(sockets, "_evict_if_revoked_meanwhile", lambda *arguments: None)
        real_write(*writes)

    monkeypatch.setattr(store, "write", write)
    ada.join(code)
    assert [item.key for item in holding(NAME, world)] == []
    assert ada.frames[-1]["code"] == "unauthorized"
