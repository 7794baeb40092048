from pydantic_core import to_json

import wordduel_words
from wordduel.features.rooms.items import ROOMS
from wordduel.features.rooms.rules.seating import MAX_WATCHERS
from wordduel.game.names import NAME_LIMIT, NAME_LIMIT_BYTES


def play_out(world, clients, rows):
    """Every player uses these many rows a round, on words of their own."""
    language = wordduel_words.load(clients[0].room["options"]["language"])
    words = iter(world.ports.rng.sample(sorted(set(language.guesses) - set(language.answers)), 200))
    largest = 0
    for _ in range(clients[0].room["options"]["rounds"]):
        world.wait_for(clients[0], "playing")
        for row in range(rows):
            for client in clients:
                world.wait(world.ports.rng.randrange(2_000))
                assert client.guess(client.hidden if row == rows - 1 else next(words))["room"]
                stored = world.ports.store.read(ROOMS.key(client.code))
                largest = max(largest, len(stored.body))
    world.wait_for(clients[0], "finished")
    return largest


def largest_frame(clients):
    return max(len(to_json(frame)) for client in clients for frame in client.frames)


def test_a_default_four_player_race_is_stored_in_under_2_kb(world):
    attributes_bytes = 100
    assert play_out(world, world.playing(4), rows=6) + attributes_bytes <= 2048


def widest_guest(world):
    """With as many bytes as a name may have. A namesake would be shortened."""
    own_letter = chr(0x20000 + next(world.serial))
    marks = "\u0301" * ((NAME_LIMIT_BYTES - 4 * NAME_LIMIT) // 2)
    name = own_letter + marks[:19] + "🦊" * (NAME_LIMIT - 1) + marks[19:]
    assert len(name.encode()) == NAME_LIMIT_BYTES
    return world.guest(name)


def widest_lobby(world, players, **options):
    """Korean tiles take three bytes each."""
    clients = [widest_guest(world) for _ in range(players)]
    code = clients[0].open_room(language="ko", **options)
    for client in clients:
        client.join(code)
    for _ in range(MAX_WATCHERS):
        widest_guest(world).watch(code)
    clients[0].send("start")
    return clients


def test_the_largest_race_state_fits_one_32_kb_frame(world):
    clients = widest_lobby(world, 6, rounds=5, round_seconds=120)
    play_out(world, clients, rows=6)
    assert largest_frame(clients) < 12_000


def test_the_largest_duel_state_fits_one_32_kb_frame(world):
    clients = widest_lobby(world, 2, mode="duel")
    world.wait(2_600)
    for _ in range(30):
        clients[clients[0].room["turn"]].miss()
    world.wait_for(clients[0], "finished")
    assert largest_frame(clients) < 9_000
