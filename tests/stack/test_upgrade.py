"""A second stack's whole life: parameters, an upgrade in mid-match, and `sam delete`."""

import pytest

import wordduel_web
from tests.compatibility.matching import assert_keeps
from tests.stack import plays
from tests.stack.deployment import BUILD, aws, fresh_clone, inventory
from tests.stack.test_site import fetch
from tests.stack.upgrade import BRAND, NEW_LINE, OPERATOR, has_last_release
from tests.support.client import call
from tests.support.live import eventually
from wordduel import VERSION
from wordduel.game.durations import DAY_MS


def test_a_match_and_its_timer_outlive_an_upgrade(upgrade, under_way):
    under_way["upgraded race"].result()
    ada, _ = upgrade.players
    assert not upgrade.before.code_hashes & upgrade.after.code_hashes
    assert plays.transitions(upgrade.stack, ada) == [
        ("lobby", "card", "player"),
        ("card", "playing", "timer"),
        ("playing", "reveal", "timer"),
        ("reveal", "finished", "timer"),
    ]
    assert [len(seat["rows"]) for seat in ada.room["seats"]] == [2, 1]
    assert eventually(lambda: plays.listed(ada)) == [ada.room["match_id"]]


def test_the_upgrade_began_from_the_last_releases_own_code(upgrade):
    if not has_last_release():
        pytest.skip("This clone lacks the last release, so the stack was upgraded from itself.")
    assert (upgrade.before.version, upgrade.after.version) == ("1.1.0", VERSION)


def test_a_match_that_had_finished_gives_every_reply_that_it_gave_before(upgrade):
    ada, replies = upgrade.finished
    for path, reply in replies.items():
        assert_keeps(ada.call("GET", path), reply, path)


def test_a_match_that_had_finished_is_in_the_statistics_of_a_token_from_before(upgrade):
    ada, _ = upgrade.finished
    assert ada.call("GET", "/players/me/stats")["duel"] == {"played": 1, "won": 0, "rating": None}
    assert [d["current"] for d in ada.call("GET", "/players/me/devices")["devices"]] == [True]


def test_a_party_that_had_finished_keeps_its_results_and_for_longer(upgrade):
    host, before = upgrade.party
    after = host.call("GET", f"/parties/{host.code}/results")
    assert_keeps(after, before)
    assert after["expires_at"] > after["opened_at"] + 90 * DAY_MS


def test_a_match_in_its_last_reveal_is_recorded_and_listed_after_an_upgrade(upgrade):
    ada = upgrade.in_last_reveal
    room = ada.wait_for_phase("finished")["room"]
    assert (room["result"]["winners"], room["result"]["reason"]) == ([1], "resigned")
    assert ada.call("GET", f"/matches/{room['match_id']}")["result"] == room["result"]
    assert eventually(lambda: plays.listed(ada)) == [room["match_id"]]


def test_a_deploy_without_a_build_stops_and_says_so(stack, scratch):
    with pytest.raises(AssertionError, match="run-sam-build-first"):
        stack.deploy(fresh_clone(scratch / "unbuilt"))


def new_site(clone):
    folder = clone.with_name("new release") / BUILD / "WebLayer/python/wordduel_web"
    return wordduel_web.site(folder, BRAND)


def test_an_update_renames_recolours_and_lets_others_frame_a_site(upgrade, clone):
    stack, site = upgrade.stack, new_site(clone)
    site["index.html"] = wordduel_web.page_at(stack.outputs["SiteUrl"], site["index.html"])
    assert {path: own.body for path, own in site.items()}.items() <= stack.site_files().items()
    assert call(stack.url, "GET", "/config")["site_name"] == BRAND.name
    headers = fetch(stack, "/").headers
    socket_origin = f"wss://{stack.id_of('SocketApi')}.execute-api.us-east-1.amazonaws.com"
    expected = wordduel_web.security_headers(socket_origin, BRAND) | {"X-Frame-Options": None}
    assert {name: headers.get(name) for name in expected} == expected


def test_an_upgrade_publishes_a_whole_new_site_beside_the_old_files(upgrade, clone):
    before, after = dict(upgrade.before.site_files), dict(upgrade.after.site_files)
    page = after["index.html"].decode()
    unhashed = {key for key in after if not key.startswith("static/")}
    for key in unhashed:
        del after[key]
        before.pop(key, None)
    added = {key: body for key, body in after.items() if key not in before}
    assert before.items() <= after.items()
    unbranded = {"icon-192.png", "icon-512.png", "preview.png"}
    assert added.keys() | unhashed == new_site(clone).keys() | unbranded
    assert not any(name in page for name in unbranded)
    assert any(body.endswith(NEW_LINE.encode()) for body in added.values())
    assert any(key in page for key in added)
    assert not any(key in page for key in before)


def test_quick_match_can_be_switched_off_alone_and_a_guests_rooms_are_limited(upgrade):
    assert upgrade.before.quick_match == 503
    assert upgrade.before.new_rooms == [201, 201, 429]


def test_switching_off_new_rooms_stops_quick_match_too(upgrade):
    assert upgrade.after.quick_match == 503
    assert upgrade.after.new_rooms == [503, 503, 503]


def test_the_contact_address_reaches_clients_if_there_is_one(stack, upgrade):
    assert [call(own.url, "GET", "/config")["contact"] for own in (stack, upgrade.stack)] == [
        None,
        OPERATOR,
    ]


def test_alarms_reach_the_operators_address(upgrade):
    topic = upgrade.stack.outputs["AlarmTopicArn"]
    (subscription,) = aws("sns").list_subscriptions_by_topic(TopicArn=topic)["Subscriptions"]
    assert (subscription["Protocol"], subscription["Endpoint"]) == ("email", OPERATOR)
    alarms = aws("cloudwatch").describe_alarms(AlarmNamePrefix=upgrade.stack.name)["MetricAlarms"]
    assert {tuple(alarm["AlarmActions"]) for alarm in alarms} == {(topic,)}


def test_only_a_stack_with_a_budget_has_the_nested_stack_for_it(stack, upgrade):
    cloudformation = aws("cloudformation")
    resources = cloudformation.describe_stack_resources(StackName=stack.name)["StackResources"]
    assert not [resource for resource in resources if "Budget" in resource["LogicalResourceId"]]
    (nested,) = cloudformation.describe_stacks(StackName=upgrade.stack.id_of("BudgetStack"))[
        "Stacks"
    ]
    given = {each["ParameterKey"]: each["ParameterValue"] for each in nested["Parameters"]}
    assert given == {"MonthlyBudgetUsd": "25", "AlarmEmail": OPERATOR}


def test_deleting_a_stack_leaves_nothing_of_it_and_all_of_its_neighbour(upgrade, clone):
    account = upgrade.account_without_it
    assert all(names > account[kind] for kind, names in inventory().items())
    upgrade.stack.delete(clone.with_name("new release"))
    assert inventory() == account
