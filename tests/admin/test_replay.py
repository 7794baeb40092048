from dataclasses import replace

from tests.admin.hosts import documented_actions
from wordduel.features.matches.items import RECORDS
from wordduel.game.durations import DAY_MS
from wordduel.platform.store import Put


def lose_an_event(world):
    ada, _ = world.lobby(mode="duel")
    ada.send("resign", round_id=ada.send("start")["room"]["round_id"])
    world.take_events()
    return ada


def damage_record(world, player):
    record = world.ports.store.read(RECORDS.key(player.room["match_id"]))
    world.ports.store.write(Put(replace(record, body=b"damaged"), record.version))
    return lambda: world.ports.store.write(Put(record, record.version))


def messages_in(queue):
    queue.reload()
    counts = ("ApproximateNumberOfMessages", "ApproximateNumberOfMessagesNotVisible")
    return sum(int(queue.attributes[name]) for name in counts)


def test_only_the_live_events_that_lack_a_marker_are_run(host, world):
    lose_an_event(world)
    world.wait(31 * DAY_MS)
    in_order, _ = world.finished()
    missed = lose_an_event(world)
    assert len(missed.matches()) == 0
    assert host.text("replay") == "Events replayed: 1\n"
    assert (len(missed.matches()), len(in_order.matches())) == (1, 1)
    assert host.admin("replay") == {"replayed": 0, "failed": 0}


def test_an_event_that_fails_again_is_reported_and_the_others_still_run(host, world):
    bad, good = lose_an_event(world), lose_an_event(world)
    damage_record(world, bad)
    status, out, err = host.run("replay", "--json")
    assert (status, out) == (1, '{"replayed": 1, "failed": 1}\n')
    assert "is damaged" in err
    assert "failed again, as logged above: 1" in err
    assert (len(bad.matches()), len(good.matches())) == (0, 1)
    assert not host.admin("log")["entries"][0]["finished"]


def test_a_stacks_alarm_is_cleared_only_when_every_event_has_run(new_host):
    stack = new_host("moto")
    stack.queue.set_attributes(Attributes={"VisibilityTimeout": "0"})
    for _ in range(3):
        stack.queue.send_message(MessageBody="a batch was given up on")
    mend = damage_record(stack.world, lose_an_event(stack.world))
    assert (stack.run("replay").status, messages_in(stack.queue)) == (1, 3)
    mend()
    assert (stack.run("replay").status, messages_in(stack.queue)) == (0, 0)


def test_the_documented_policy_grants_nothing_that_no_command_uses(new_host, tmp_path):
    """Every test on moto also checks that it grants enough."""
    stack, other = new_host("moto"), new_host("moto")
    stack.queue.send_message(MessageBody="a batch was given up on")
    ada, _ = stack.world.playing(mode="duel")
    for command in (["erase", ada.player_id], ["replay"], ["backup", tmp_path / "backup"]):
        stack.admin(*command)
    other.admin("restore", tmp_path / "backup")
    assert stack.actions | other.actions == documented_actions()
