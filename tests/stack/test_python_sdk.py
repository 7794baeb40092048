"""The Python SDK, through both gateways."""

import asyncio

from wordduel_client import WordDuel


def test_a_program_plays_a_duel_across_a_new_socket(stack):
    async def duel():
        async with WordDuel(stack.url, program=True) as one, WordDuel(stack.url) as other:
            host = await one.create_room(mode="duel", language="en")
            rooms = [host, await other.join(host.code)]
            await host.start()
            for room in rooms:
                state = await room.until(lambda state: state.phase == "playing")
            mover = rooms[state.turn]
            mover.pause()
            await mover.guess(stack.stored_room(host.code).match.round.letters)
            end = await host.until(lambda state: state.phase == "finished")
            assert (end.result.winners, host.verdict) == ([state.turn], "held")
            assert [seat.program for seat in end.seats] == [True, False]
            assert (await one.api.get_match(end.match_id)).result == end.result

    asyncio.run(asyncio.wait_for(duel(), 120))
