import asyncio
import logging
import re
import subprocess
import sys

import pytest

from tests.faults.servers import misses
from tests.sdk.conftest import SDK
from tests.support.live import eventually
from wordduel.features.matches.rules.duel import turn
from wordduel.game.marks import mark
from wordduel_client import WordDuel, WordDuelError

README = (SDK / "python/README.md").read_text(encoding="utf-8")


def run(scene):
    asyncio.run(asyncio.wait_for(scene(), 60))


async def racing(server, game):
    room = await game.create_room(rounds=1)
    await room.add_bot("easy")
    await room.start()
    server.skip(3000)
    await room.until(lambda state: state.phase == "playing")
    return room


def test_the_readme_has_a_duelling_program_in_under_30_lines(server, tmp_path):
    example = re.search(r"```python\n(.*?)```", README, re.DOTALL)[1]
    assert len(example.splitlines()) < 30
    (tmp_path / "duel.py").write_text(example)
    command = [sys.executable, "-W", "error", tmp_path / "duel.py", server.url]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes) as duellist:
        try:
            rooms = eventually(lambda: server.sql("SELECT pk FROM items WHERE pk LIKE 'room#%'"))
            code = rooms[0][0].removeprefix("room#")

            def has_ended():
                """Time passes for the card, the bot and the reveal, and never in its own turn."""
                match = server.room(code).running_match
                if match and (match.phase != "playing" or turn(match) == 1):
                    server.skip(1000)
                return duellist.poll() is not None

            eventually(has_ended)
        finally:
            duellist.kill()
        output = duellist.stdout.read()
    match = server.room(code).match
    outcome, rows = "won" if 0 in match.result.winners else "not won", match.round.moves
    assert output == f"{match.round.word} {outcome}\n"
    own = [number for number, row in enumerate(rows) if row.seat == 0]
    assert max(own) > 0
    for number in own:
        assert all(mark(row.letters, rows[number].letters) == row.marks for row in rows[:number])


def test_a_program_is_seen_as_one_and_a_refusal_has_its_code(server):
    async def scene():
        tasks_before = asyncio.all_tasks()
        async with WordDuel(server.url, program=True) as game:
            room = await racing(server, game)
            assert room.state.seats[0].program
            with pytest.raises(WordDuelError) as refusal:
                await room.guess("zzzzz")
            assert refusal.value.code == "not_a_word"
        assert room.status == "closed"
        async with WordDuel(server.url, token=await game.token()) as again:
            assert [place.code for place in (await again.api.get_profile()).rooms] == [room.code]
        assert asyncio.all_tasks() == tasks_before

    run(scene)


def test_sockets_cut_around_every_guess_lose_none_and_double_none(server):
    async def scene():
        async with WordDuel(server.url) as game:
            room = await racing(server, game)
            words = misses(server.hidden_word(room.code), 4)
            for played, word in enumerate(words):
                if played % 2:
                    server.drop_sockets()
                guessing = asyncio.create_task(room.guess(word))
                await asyncio.to_thread(server.drop_sockets)
                await guessing
            assert [row.letters for row in (await room.sync()).seats[0].rows] == words

    run(scene)


def test_a_party_is_hosted_from_a_list_that_was_read(server):
    async def scene():
        async with WordDuel(server.url) as teacher, WordDuel(server.url, name="Bo") as pupil:
            read = await teacher.api.read_word_list(language="en", text="1. Crane")
            host = await teacher.create_party(language="en", words=read.entries)
            player = await pupil.join_party(host.code)
            await host.start()
            server.skip(3000)
            await player.until(lambda state: state.phase == "playing")
            await player.guess("slate")
            async for boards in host.board_changes():
                if [board.marks for board in boards] == [["--G-G"]]:
                    break
            assert ((await host.end_round()).reveal.word, host.verdict) == ("crane", "held")
            await host.finish()
            assert b"Bo" in await teacher.api.get_party_csv(host.code, separator="semicolon")

    run(scene)


def test_no_repr_error_or_log_line_holds_a_secret(server, caplog):
    caplog.set_level(logging.DEBUG)

    async def scene():
        async with WordDuel(server.url) as game:
            room = await racing(server, game)
            server.drop_sockets()
            await room.sync()
            with pytest.raises(WordDuelError) as refusal:
                await game.join("AAAAAA")
            link = await game.api.create_link_code()
            other = await game.api.add_device(code=link.code)
            cookies = [cookie.value for cookie in game._http.cookies.jar]
            secrets = [await game.token(), other.token, link.code, *cookies]
            shown = repr(
                [game, vars(game.api), room, vars(room._session), refusal.value, link, other]
            )
        # The server's own thread logs here too, and websockets would cut a long message's middle.
        logged = "\n".join(r.getMessage() for r in caplog.records if r.threadName == "MainThread")
        assert cookies
        assert "Reconnecting" in logged
        assert "set-cookie" in logged
        assert '"action"' not in logged
        assert [secret for secret in secrets if secret[-12:] in shown + logged] == []

    run(scene)


def test_a_persons_token_is_not_passed_off_as_a_programs(server):
    async def again(*, made_as_program):
        async with WordDuel(server.url, program=made_as_program) as first:
            token = await first.token()
        async with WordDuel(server.url, program=True, token=token) as game:
            return (await game.api.get_profile()).program

    assert asyncio.run(again(made_as_program=True))
    with pytest.raises(ValueError, match="token is a person's"):
        asyncio.run(again(made_as_program=False))
