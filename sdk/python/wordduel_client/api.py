"""A method for each REST route. Generated from the API's documents by `make specs`."""

from typing import Any, Unpack

from wordduel_client import bodies, models
from wordduel_client.rest import Rest, checked, parsed, path


class Api:
    """A body's fields and a query's parameters are keyword arguments."""

    def __init__(self, rest: Rest) -> None:
        self._rest = rest

    async def create_link_code(self) -> models.LinkCode:
        """A code with which to add a device now.

        The code works once, for 10 minutes, while the device that made it is signed in. It
        has 55 random bits, and only its hash is stored.
        """
        return parsed(
            models.LinkCode, await self._rest.request("POST", "/api/v1/players/me/link-codes")
        )

    async def create_recovery_code(self) -> models.RecoveryCode:
        """A code to keep, in place of any earlier one.

        This drafts and confirms a code in one step, so a lost reply loses both the old code
        and the new. Prefer the two separate routes.
        """
        return parsed(
            models.RecoveryCode,
            await self._rest.request("POST", "/api/v1/players/me/recovery-code"),
        )

    async def draft_recovery_code(self) -> models.RecoveryCode:
        """A code that works, and replaces any earlier one, only once it is confirmed."""
        return parsed(
            models.RecoveryCode,
            await self._rest.request("POST", "/api/v1/players/me/recovery-code/draft"),
        )

    async def confirm_recovery_code(self, **body: Unpack[bodies.DeviceCode]) -> None:
        """I have kept the drafted code.

        Call this once the player has saved the code. It then works until it is replaced or
        the guest expires. Repeating this is safe, but any code other than the latest draft is
        `invalid`.
        """
        await self._rest.request(
            "POST",
            "/api/v1/players/me/recovery-code/confirm",
            body=checked(bodies.DeviceCode, body),
        )

    async def preview_code(self, **body: Unpack[bodies.DeviceCode]) -> models.Identity:
        """Whose code this is, without using it."""
        return parsed(
            models.Identity,
            await self._rest.request(
                "POST",
                "/api/v1/devices/preview",
                body=checked(bodies.DeviceCode, body),
                public=True,
            ),
        )

    async def add_device(self, **body: Unpack[bodies.DeviceCode]) -> models.Welcome:
        """Become the player whose code this is.

        A wrong, used or expired code is `unauthorized`. A player has up to ten devices. An
        eleventh signs out the one that has gone unused for longest, counted in days, but
        never the one that made the code. If the reply is lost, a link code is spent and the
        device is listed although nobody has its token: make another code, and sign that
        device out. A pupil's card sets no cookie of its own, and those of the browser's
        earlier guests stop working. Warn before you replace a guest who has no card.
        """
        return parsed(
            models.Welcome,
            await self._rest.request(
                "POST", "/api/v1/devices", body=checked(bodies.DeviceCode, body), public=True
            ),
        )

    async def restore_device(self) -> models.Restored:
        """This browser's tokens again, by its cookies.

        Safari clears a site's script storage after a week away. So `POST /players`, `POST
        /devices` and `GET /players/me` set two cookies, if the request has a JSON content
        type or a token: `wordduel_restore` for the latest guest, and `wordduel_restore_HASH`
        for each guest. They are `HttpOnly` and `SameSite=Strict`, last 400 days, and are sent
        only to this path. A cookie is not a token, and stops working when its device is
        signed out. Of more than ten guests, the five oldest and the five newest are kept.
        """
        return parsed(
            models.Restored,
            await self._rest.request("POST", "/api/v1/devices/restore", public=True),
        )

    async def clear_cookies(self) -> None:
        """Make this browser forget every guest that it has been."""
        await self._rest.request("DELETE", "/api/v1/devices/restore", public=True)

    async def list_devices(self) -> models.Devices:
        """My devices."""
        return parsed(models.Devices, await self._rest.request("GET", "/api/v1/players/me/devices"))

    async def sign_out_device(self, device_id: str) -> None:
        """Sign a device out.

        Its token stops working, and its sockets are put out of their rooms with an
        `unauthorized` frame. The player's seat is kept.
        """
        await self._rest.request(
            "DELETE", path("/api/v1/players/me/devices/{device_id}", device_id=device_id)
        )

    async def create_player(self, **body: Unpack[bodies.NewPlayer]) -> models.Welcome:
        """Become a guest.

        The server keeps only a hash of the token. In a browser this also sets the cookies
        that `POST /devices/restore` reads.
        """
        return parsed(
            models.Welcome,
            await self._rest.request(
                "POST", "/api/v1/players", body=checked(bodies.NewPlayer, body), public=True
            ),
        )

    async def get_profile(self) -> models.Profile:
        """Who am I?.

        This has all that a home page needs. Any request keeps a guest from expiring.
        """
        return parsed(models.Profile, await self._rest.request("GET", "/api/v1/players/me"))

    async def update_player(self, **body: Unpack[bodies.Renaming]) -> models.Profile:
        """Change my name, my word language, or whether I am listed.

        Rooms show a new name from the next `join`. `listed: true` is `invalid` if the
        operator has taken the player off the leaderboards, if they are `held_off`, or for a
        program. A pupil with a card can change only `language`.
        """
        return parsed(
            models.Profile,
            await self._rest.request(
                "PATCH", "/api/v1/players/me", body=checked(bodies.Renaming, body)
            ),
        )

    async def delete_player(self) -> None:
        """Forget me.

        Deletes all that is the player's, closes their sockets and gives up their seats. Other
        people's records keep their id and moves, under the name `Former player`. Rivals'
        rating histories and evidence keep only their id, and puzzles their id and a count.
        They leave their groups and the results of parties, and a party that they host ends.
        So does an assignment that they made without a class, and a class that has no other
        teacher closes. They resign their slow duels. After a 503, repeat the request: the
        token is deleted last.
        """
        await self._rest.request("DELETE", "/api/v1/players/me")

    async def get_holdings(self) -> models.Holdings:
        """What I would leave behind."""
        return parsed(
            models.Holdings, await self._rest.request("GET", "/api/v1/players/me/holdings")
        )

    async def get_stats(self) -> models.Statistics:
        """My statistics and ratings."""
        return parsed(
            models.Statistics, await self._rest.request("GET", "/api/v1/players/me/stats")
        )

    async def export_player(self, *, cursor: str | None = None) -> models.Export:
        """All that is stored about me.

        Follow `cursor` until it is null. A page that would pass 6 MB has fewer entries in
        each list.
        """
        return parsed(
            models.Export,
            await self._rest.request("GET", "/api/v1/players/me/export", query={"cursor": cursor}),
        )

    async def create_room(self, **body: Unpack[bodies.RoomOptions]) -> models.Invitation:
        """Open a room as host.

        The caller has seat 0. By default it is a race with 6 seats and 3 rounds of 90
        seconds, in the language of `Accept-Language` or else English. An unknown option, or a
        race's option on a duel, is `invalid`.
        """
        return parsed(
            models.Invitation,
            await self._rest.request(
                "POST", "/api/v1/rooms", body=checked(bodies.RoomOptions, body)
            ),
        )

    async def quick_match(self, **body: Unpack[bodies.QuickOptions]) -> models.Invitation:
        """Get a seat in a quick match.

        The answer can take 2 seconds, and 3 more in a crowd, which is seated by rating. The
        seat is held for 15 seconds, or only 2 if another player is kept waiting. A seat
        without a connection at the start goes to a bot. Asking again before the start gives
        the same room, and asking for another kind of match gives that seat up. A program is
        refused, with `invalid`.
        """
        return parsed(
            models.Invitation,
            await self._rest.request(
                "POST", "/api/v1/quick-match", body=checked(bodies.QuickOptions, body)
            ),
        )

    async def get_room(self, code: str) -> models.RoomSummary:
        """Look a room up."""
        return parsed(
            models.RoomSummary,
            await self._rest.request("GET", path("/api/v1/rooms/{code}", code=code), public=True),
        )

    async def get_room_qr(self, code: str) -> bytes:
        """A room's link as a QR code."""
        return await self._rest.request(
            "GET", path("/api/v1/rooms/{code}/qr.svg", code=code), public=True
        )

    async def group_players(self, code: str, **body: Unpack[bodies.MatchGroup]) -> models.GroupView:
        """Be a group with the players of a private room's finished match.

        The first of them to ask makes the group, in the match's language. For two days the
        others have it as their profile's `group_invitation`, and join it by asking this too.
        If they all share a group already, it gives that one. Anyone whom the host has banned
        is left out. A quick match, or one with no other person, is `invalid`.
        """
        return parsed(
            models.GroupView,
            await self._rest.request(
                "POST",
                path("/api/v1/rooms/{code}/group", code=code),
                body=checked(bodies.MatchGroup, body),
            ),
        )

    async def create_party(self, **body: Unpack[bodies.NewParty]) -> models.PartyInvitation:
        """Open a party as host.

        By default, rounds last 120 seconds, `pace` is `host`, `names` is `chosen`, `clues` is
        `shown`, and there is no closing window. There cannot be more rounds than `words`. An
        unusable word is `invalid`, and repeats are dropped. A party that has not begun is
        kept for 30 days from when someone last came or went.
        """
        return parsed(
            models.PartyInvitation,
            await self._rest.request(
                "POST", "/api/v1/parties", body=checked(bodies.NewParty, body)
            ),
        )

    async def get_party_invitation(self, code: str) -> models.PartyInvitation:
        """The links of a party that I host.

        Anyone but the host gets 404, so this tells whether a `join` would give the controls
        or a board.
        """
        return parsed(
            models.PartyInvitation,
            await self._rest.request("GET", path("/api/v1/parties/{code}/invitation", code=code)),
        )

    async def get_party(self, code: str) -> models.PartySummary:
        """Look a party up."""
        return parsed(
            models.PartySummary,
            await self._rest.request("GET", path("/api/v1/parties/{code}", code=code), public=True),
        )

    async def get_party_qr(self, code: str) -> bytes:
        """A party's link as a QR code."""
        return await self._rest.request(
            "GET", path("/api/v1/parties/{code}/qr.svg", code=code), public=True
        )

    async def get_party_results(self, code: str) -> models.PartyResults:
        """Everyone's results in a party that I host.

        Anyone but the host gets 404. For a class's party, anyone but its teachers does.
        """
        return parsed(
            models.PartyResults,
            await self._rest.request("GET", path("/api/v1/parties/{code}/results", code=code)),
        )

    async def get_party_csv(
        self,
        code: str,
        *,
        language: bodies.LanguageCode | None = None,
        separator: bodies.Separator | None = None,
    ) -> bytes:
        """A party's results as CSV, with a row for each player.

        It is UTF-8 with a byte-order mark. Text that Excel would take for a formula, a
        number, a date or a truth value gets an apostrophe.
        """
        return await self._rest.request(
            "GET",
            path("/api/v1/parties/{code}/results.csv", code=code),
            query={"language": language, "separator": separator},
        )

    async def get_party_xlsx(
        self, code: str, *, language: bodies.LanguageCode | None = None
    ) -> bytes:
        """A party's results as an Excel workbook.

        It has three sheets: standings, words and guesses.
        """
        return await self._rest.request(
            "GET",
            path("/api/v1/parties/{code}/results.xlsx", code=code),
            query={"language": language},
        )

    async def get_party_record(self, code: str) -> models.PartyRecord:
        """My own rounds in a party that I joined.

        A player who is no longer in the party gets no round after the last that they played.
        """
        return parsed(
            models.PartyRecord,
            await self._rest.request("GET", path("/api/v1/parties/{code}/record", code=code)),
        )

    async def list_hosted_parties(self, *, cursor: str | None = None) -> models.HostedPage:
        """The parties that I hosted, newest first."""
        return parsed(
            models.HostedPage,
            await self._rest.request("GET", "/api/v1/players/me/parties", query={"cursor": cursor}),
        )

    async def list_joined_parties(self, *, cursor: str | None = None) -> models.JoinedPage:
        """The parties that I joined, newest first."""
        return parsed(
            models.JoinedPage,
            await self._rest.request(
                "GET", "/api/v1/players/me/joined-parties", query={"cursor": cursor}
            ),
        )

    async def read_word_list(self, **body: Unpack[bodies.WrittenList]) -> models.ReadList:
        """Find the words and clues in a list as someone wrote it.

        Nothing is stored. Every row is given back, with the words taken from it or the reason
        why none was. A list with more than 10,000 words or 100,000 cells is `too_large`, and
        so is a document that unpacks to more than 20 MB or 400,000 XML tags and attributes.
        """
        return parsed(
            models.ReadList,
            await self._rest.request(
                "POST", "/api/v1/word-lists/read", body=checked(bodies.WrittenList, body)
            ),
        )

    async def list_word_lists(self, *, cursor: str | None = None) -> models.UsedLists:
        """The lists that I have given to parties and assignments, to use again.

        A list is kept for a year from its use. Each page covers 200 uses, or fewer if their
        lists are long.
        """
        return parsed(
            models.UsedLists,
            await self._rest.request(
                "GET", "/api/v1/players/me/word-lists", query={"cursor": cursor}
            ),
        )

    async def list_matches(self, *, cursor: str | None = None) -> models.MatchPage:
        """My matches, newest first.

        A match appears here, and in statistics and ratings, a moment after its last reveal
        begins. That is ordinarily before `finished`, but can be later if the server is
        behind. A match is left out if the caller never connected to it, or if nobody else did
        and it had no bot.
        """
        return parsed(
            models.MatchPage,
            await self._rest.request("GET", "/api/v1/players/me/matches", query={"cursor": cursor}),
        )

    async def get_match(self, match_id: str) -> models.MatchRecord:
        """A match, from its last reveal on.

        This is 404 until the last reveal begins, and for anyone who did not play. So are its
        analysis and tries. A match that release 1.0 recorded has no `retirements`.
        """
        return parsed(
            models.MatchRecord,
            await self._rest.request("GET", path("/api/v1/matches/{match_id}", match_id=match_id)),
        )

    async def get_leaderboard(self, mode: str) -> models.Leaderboard:
        """The best players."""
        return parsed(
            models.Leaderboard,
            await self._rest.request(
                "GET", path("/api/v1/leaderboards/{mode}", mode=mode), public=True
            ),
        )

    async def create_puzzle(self, **body: Unpack[bodies.NewPuzzle]) -> models.PuzzleView:
        """A word to practise on, or to challenge others with.

        Asking for the same round of a race again gives the same puzzle. A word of your own is
        `invalid` if it is unpresentable or the operator has blocked it. A pupil with a card
        gets only a random word, which nobody else can open.
        """
        return parsed(
            models.PuzzleView,
            await self._rest.request(
                "POST", "/api/v1/puzzles", body=checked(bodies.NewPuzzle, body)
            ),
        )

    async def get_puzzle(self, puzzle_id: str) -> models.PuzzleView:
        """Open a puzzle.

        A daily word opens when its date begins at UTC+14. The message of a 404 says whether
        the id is bad, the date has not begun, the puzzle has expired or its word was
        withdrawn. Fetching an empty board again after 2 minutes restarts its `started_at`.
        Other players' results appear after a moment. Opening a challenge takes it out of the
        caller's `challenge_news`.
        """
        return parsed(
            models.PuzzleView,
            await self._rest.request(
                "GET", path("/api/v1/puzzles/{puzzle_id}", puzzle_id=puzzle_id)
            ),
        )

    async def guess_puzzle(
        self, puzzle_id: str, **body: Unpack[bodies.PuzzleGuess]
    ) -> models.PuzzleView:
        """Play a row.

        A guess after the end is `seat_finished`. Any `row` but the next is `stale_round`,
        unless it repeats the word that was played there.
        """
        return parsed(
            models.PuzzleView,
            await self._rest.request(
                "POST",
                path("/api/v1/puzzles/{puzzle_id}/guesses", puzzle_id=puzzle_id),
                body=checked(bodies.PuzzleGuess, body),
            ),
        )

    async def list_puzzles(
        self, *, cursor: str | None = None, daily: bodies.LanguageCode | None = None
    ) -> models.PuzzlePage:
        """My challenges, or my daily words in one language, newest first.

        Any puzzle's id can serve as a `cursor`.
        """
        return parsed(
            models.PuzzlePage,
            await self._rest.request(
                "GET", "/api/v1/players/me/puzzles", query={"cursor": cursor, "daily": daily}
            ),
        )

    async def create_slow_duel(self, **body: Unpack[bodies.NewSlowDuel]) -> models.SlowDuelView:
        """Offer a slow duel.

        An offer lasts 7 days. A player can have 30 open or running, not counting offers to
        them. A `rival_id` is `not_found` unless the caller has played them or shares a group
        with them; also if they refuse the caller's offers, or have 40 waiting. A pupil with a
        card can meet only their own class.
        """
        return parsed(
            models.SlowDuelView,
            await self._rest.request(
                "POST", "/api/v1/slow-duels", body=checked(bodies.NewSlowDuel, body)
            ),
        )

    async def get_slow_duel(self, duel_id: str) -> models.SlowDuelView:
        """A slow duel of mine, or an offer that I may accept.

        A turn that has run out is skipped by the time this answers. A duel can be fetched for
        30 days after its end.
        """
        return parsed(
            models.SlowDuelView,
            await self._rest.request("GET", path("/api/v1/slow-duels/{duel_id}", duel_id=duel_id)),
        )

    async def accept_slow_duel(self, duel_id: str) -> models.SlowDuelView:
        """Accept an offer, and move first.

        Repeating it changes nothing. If someone else was first, or it is withdrawn, it is
        `wrong_phase`. Accepting your own is `invalid`.
        """
        return parsed(
            models.SlowDuelView,
            await self._rest.request(
                "POST", path("/api/v1/slow-duels/{duel_id}/accept", duel_id=duel_id)
            ),
        )

    async def decline_slow_duel(
        self, duel_id: str, **body: Unpack[bodies.Declining]
    ) -> models.SlowDuelView:
        """Turn down an offer, or take back my own.

        Someone else's offer by link stays open for others.
        """
        return parsed(
            models.SlowDuelView,
            await self._rest.request(
                "POST",
                path("/api/v1/slow-duels/{duel_id}/decline", duel_id=duel_id),
                body=checked(bodies.Declining, body),
            ),
        )

    async def resign_slow_duel(self, duel_id: str) -> models.SlowDuelView:
        """Give a slow duel up.

        It needs no turn, and repeating it changes nothing. For an offer it is the same as
        declining.
        """
        return parsed(
            models.SlowDuelView,
            await self._rest.request(
                "POST", path("/api/v1/slow-duels/{duel_id}/resign", duel_id=duel_id)
            ),
        )

    async def guess_slow_duel(
        self, duel_id: str, **body: Unpack[bodies.SlowGuess]
    ) -> models.SlowDuelView:
        """Play a row of a slow duel.

        A guess after the end is `seat_finished`. Any `row` but the next is `stale_round`,
        unless it repeats the caller's word there. Out of turn it is `not_your_turn`.
        """
        return parsed(
            models.SlowDuelView,
            await self._rest.request(
                "POST",
                path("/api/v1/slow-duels/{duel_id}/guesses", duel_id=duel_id),
                body=checked(bodies.SlowGuess, body),
            ),
        )

    async def rematch_slow_duel(self, duel_id: str) -> models.SlowDuelView:
        """Ask for another, on the same terms.

        It gives the new duel. The first of the two to ask makes an offer, and the second
        accepts it. While that duel is open or running, repeating this changes nothing.
        """
        return parsed(
            models.SlowDuelView,
            await self._rest.request(
                "POST", path("/api/v1/slow-duels/{duel_id}/rematch", duel_id=duel_id)
            ),
        )

    async def list_slow_duels(self) -> models.SlowDuels:
        """My slow duels, those that wait for me first."""
        return parsed(
            models.SlowDuels, await self._rest.request("GET", "/api/v1/players/me/slow-duels")
        )

    async def create_group(self, **body: Unpack[bodies.NewGroup]) -> models.GroupView:
        """Make a group.

        A player can be in 20. A group is deleted with its last member, or after a year in
        which none of them has opened it or played its daily word. A class that is left
        without a teacher closes, and is erased after 30 days.
        """
        return parsed(
            models.GroupView,
            await self._rest.request("POST", "/api/v1/groups", body=checked(bodies.NewGroup, body)),
        )

    async def preview_group(self, **body: Unpack[bodies.InviteCode]) -> models.GroupPreview:
        """Which group this invitation is to."""
        return parsed(
            models.GroupPreview,
            await self._rest.request(
                "POST", "/api/v1/groups/preview", body=checked(bodies.InviteCode, body), public=True
            ),
        )

    async def join_group(self, **body: Unpack[bodies.Joining]) -> models.GroupView:
        """Join a group.

        This week's daily words come with the caller. Repeating it changes nothing. A group
        has up to 200 members. In a class the caller is a pupil, until a teacher makes them an
        `owner`.
        """
        return parsed(
            models.GroupView,
            await self._rest.request(
                "POST", "/api/v1/groups/join", body=checked(bodies.Joining, body)
            ),
        )

    async def report_group(self, **body: Unpack[bodies.InviteCode]) -> models.GroupPreview:
        """Report a group's name.

        Anyone who has its invitation can. The group is not told.
        """
        return parsed(
            models.GroupPreview,
            await self._rest.request(
                "POST", "/api/v1/groups/reports", body=checked(bodies.InviteCode, body)
            ),
        )

    async def list_groups(self) -> models.Groups:
        """My groups."""
        return parsed(models.Groups, await self._rest.request("GET", "/api/v1/players/me/groups"))

    async def get_puzzle_groups(self, puzzle_id: str) -> models.PuzzleGroups:
        """How each of my groups did at a daily word."""
        return parsed(
            models.PuzzleGroups,
            await self._rest.request(
                "GET", path("/api/v1/puzzles/{puzzle_id}/groups", puzzle_id=puzzle_id)
            ),
        )

    async def get_group(self, group_id: str) -> models.GroupView:
        """A group that I am in."""
        return parsed(
            models.GroupView,
            await self._rest.request("GET", path("/api/v1/groups/{group_id}", group_id=group_id)),
        )

    async def update_group(
        self, group_id: str, **body: Unpack[bodies.GroupChange]
    ) -> models.GroupView:
        """Rename a group that I own, or change its time zone."""
        return parsed(
            models.GroupView,
            await self._rest.request(
                "PATCH",
                path("/api/v1/groups/{group_id}", group_id=group_id),
                body=checked(bodies.GroupChange, body),
            ),
        )

    async def delete_group(self, group_id: str) -> None:
        """Delete a group that I own, with its tables.

        A class goes with its assignments, its parties, and every pupil who has a card. After
        a 503, repeat the request: the caller is the last to be taken out, and a large class
        takes several.
        """
        await self._rest.request("DELETE", path("/api/v1/groups/{group_id}", group_id=group_id))

    async def get_group_page(self, group_id: str, *, date: str | None = None) -> models.GroupPage:
        """A group with its day, its week, past winners and each member's record."""
        return parsed(
            models.GroupPage,
            await self._rest.request(
                "GET",
                path("/api/v1/groups/{group_id}/page", group_id=group_id),
                query={"date": date},
            ),
        )

    async def get_group_day(self, group_id: str, date: str) -> models.GroupDay:
        """How a group did at one date's daily word.

        It has each member's words from the week in which they joined. Another's result
        appears a moment after they finish, and the caller's own at once. No reply ever has
        their letters.
        """
        return parsed(
            models.GroupDay,
            await self._rest.request(
                "GET", path("/api/v1/groups/{group_id}/days/{date}", group_id=group_id, date=date)
            ),
        )

    async def get_group_week(self, group_id: str, week: str) -> models.GroupWeek:
        """A group's table for one week.

        A week runs from Monday to Sunday, by the words' dates. Weeks are kept for a year.
        """
        return parsed(
            models.GroupWeek,
            await self._rest.request(
                "GET", path("/api/v1/groups/{group_id}/weeks/{week}", group_id=group_id, week=week)
            ),
        )

    async def get_group_qr(self, group_id: str) -> models.GroupQr:
        """A group's link as a QR code."""
        return parsed(
            models.GroupQr,
            await self._rest.request(
                "GET", path("/api/v1/groups/{group_id}/qr", group_id=group_id)
            ),
        )

    async def invite_group(
        self, group_id: str, **body: Unpack[bodies.NewOffer]
    ) -> models.OfferMade:
        """Invite a group to my room or party.

        Members find it in the group's `offers`, while it has room for them and someone is
        waiting there. It is also sent to the group's chat, and to members who have asked for
        notifications, unless the caller has made more than a few lately. It replaces the
        caller's earlier one. A class is invited only to its own parties: open one with its
        `group_id`.
        """
        return parsed(
            models.OfferMade,
            await self._rest.request(
                "POST",
                path("/api/v1/groups/{group_id}/invitations", group_id=group_id),
                body=checked(bodies.NewOffer, body),
            ),
        )

    async def replace_invite_code(self, group_id: str) -> models.GroupView:
        """Replace the invitation of a group that I own.

        The old code and link stop working. Nobody who has joined is affected.
        """
        return parsed(
            models.GroupView,
            await self._rest.request(
                "POST", path("/api/v1/groups/{group_id}/invite-code", group_id=group_id)
            ),
        )

    async def update_member(
        self, group_id: str, player_id: str, **body: Unpack[bodies.MemberChange]
    ) -> models.GroupView:
        """Change my name in a group; or as an owner, anyone's name or role."""
        return parsed(
            models.GroupView,
            await self._rest.request(
                "PATCH",
                path(
                    "/api/v1/groups/{group_id}/members/{player_id}",
                    group_id=group_id,
                    player_id=player_id,
                ),
                body=checked(bodies.MemberChange, body),
            ),
        )

    async def remove_member(self, group_id: str, player_id: str) -> None:
        """Leave a group; or as an owner, remove a member.

        Their results leave every table. They can join again, with only that week's words. If
        no owner is left, the longest-standing member becomes one, but a class closes. A pupil
        with a card is signed out, and is erased after 30 days unless a teacher puts them
        back.
        """
        await self._rest.request(
            "DELETE",
            path(
                "/api/v1/groups/{group_id}/members/{player_id}",
                group_id=group_id,
                player_id=player_id,
            ),
        )

    async def report_member(
        self, group_id: str, player_id: str, **body: Unpack[bodies.MemberReport]
    ) -> models.Report:
        """Report a member, under their name in the group."""
        return parsed(
            models.Report,
            await self._rest.request(
                "POST",
                path(
                    "/api/v1/groups/{group_id}/members/{player_id}/reports",
                    group_id=group_id,
                    player_id=player_id,
                ),
                body=checked(bodies.MemberReport, body),
            ),
        )

    async def keep_out_member(self, group_id: str, **body: Unpack[bodies.KeptOut]) -> None:
        """Remove a member of a group that I own, and refuse them if they try to join again.

        They could still join as a new guest, unless the invitation is replaced too.
        """
        await self._rest.request(
            "POST",
            path("/api/v1/groups/{group_id}/kept-out", group_id=group_id),
            body=checked(bodies.KeptOut, body),
        )

    async def clear_kept_out(self, group_id: str) -> None:
        """Let everyone who is kept out of a group that I own join it again."""
        await self._rest.request(
            "DELETE", path("/api/v1/groups/{group_id}/kept-out", group_id=group_id)
        )

    async def set_group_chat(
        self, group_id: str, **body: Unpack[bodies.NewChat]
    ) -> models.GroupView:
        """Have a group that I own posted to a channel in Slack or Discord.

        It is greeted at once. It then gets the group's invitations to play, and soon after
        08:00 in the group's time zone, yesterday's results and the week's table. It replaces
        any other, and goes if the caller stops being an owner. No reply ever has the address.
        A class cannot have one.
        """
        return parsed(
            models.GroupView,
            await self._rest.request(
                "POST",
                path("/api/v1/groups/{group_id}/chat", group_id=group_id),
                body=checked(bodies.NewChat, body),
            ),
        )

    async def remove_group_chat(self, group_id: str) -> None:
        """Stop posting a group that I own to its chat."""
        await self._rest.request(
            "DELETE", path("/api/v1/groups/{group_id}/chat", group_id=group_id)
        )

    async def read_register(
        self, group_id: str, **body: Unpack[bodies.Register]
    ) -> models.ReadRegister:
        """Find the pupils' names in a register.

        Nothing is stored. It reads a column of names, "Surname, Forename", and columns copied
        from a spreadsheet, of which it keeps only the names. More than 400 rows are
        `too_large`.
        """
        return parsed(
            models.ReadRegister,
            await self._rest.request(
                "POST",
                path("/api/v1/groups/{group_id}/register", group_id=group_id),
                body=checked(bodies.Register, body),
            ),
        )

    async def add_pupils(
        self, group_id: str, **body: Unpack[bodies.NewPupils]
    ) -> models.PupilCards:
        """Make pupils for a class that I teach, each with a card.

        If they would be more than 200, none is made. If the reply is lost, they may be in the
        class all the same: look before you send it again, and replace the cards of those who
        are.
        """
        return parsed(
            models.PupilCards,
            await self._rest.request(
                "POST",
                path("/api/v1/groups/{group_id}/pupils", group_id=group_id),
                body=checked(bodies.NewPupils, body),
            ),
        )

    async def replace_cards(
        self, group_id: str, **body: Unpack[bodies.LostCards]
    ) -> models.PupilCards:
        """Replace pupils' cards.

        Their old codes stop working, and all their devices are signed out. They keep their
        work.
        """
        return parsed(
            models.PupilCards,
            await self._rest.request(
                "POST",
                path("/api/v1/groups/{group_id}/cards", group_id=group_id),
                body=checked(bodies.LostCards, body),
            ),
        )

    async def list_removed_pupils(self, group_id: str) -> models.RemovedPupils:
        """The pupils with a card who were removed, and can still be put back."""
        return parsed(
            models.RemovedPupils,
            await self._rest.request(
                "GET", path("/api/v1/groups/{group_id}/removed-pupils", group_id=group_id)
            ),
        )

    async def put_pupil_back(self, group_id: str, player_id: str) -> models.GroupView:
        """Undo the removal of a pupil with a card.

        They have their work again, and their card works again.
        """
        return parsed(
            models.GroupView,
            await self._rest.request(
                "POST",
                path(
                    "/api/v1/groups/{group_id}/pupils/{player_id}/return",
                    group_id=group_id,
                    player_id=player_id,
                ),
            ),
        )

    async def erase_pupil(self, group_id: str, player_id: str) -> None:
        """Erase a pupil with a card now, and for good.

        They can be in the class, or have been removed from it. After a 503, repeat the
        request.
        """
        await self._rest.request(
            "DELETE",
            path(
                "/api/v1/groups/{group_id}/pupils/{player_id}",
                group_id=group_id,
                player_id=player_id,
            ),
        )

    async def create_assignment(
        self, **body: Unpack[bodies.NewAssignment]
    ) -> models.LinkedAssignment:
        """Set homework.

        An unusable word is `invalid`. The assignment and its results last a year from its due
        time, or from now if it has none.
        """
        return parsed(
            models.LinkedAssignment,
            await self._rest.request(
                "POST", "/api/v1/assignments", body=checked(bodies.NewAssignment, body)
            ),
        )

    async def preview_assignment(self, assignment_id: str) -> models.AssignmentBasics:
        """What an assignment's link leads to, without taking a place in it.

        A class's assignment is 404 here.
        """
        return parsed(
            models.AssignmentBasics,
            await self._rest.request(
                "GET",
                path("/api/v1/assignments/{assignment_id}/preview", assignment_id=assignment_id),
                public=True,
            ),
        )

    async def get_assignment(self, assignment_id: str) -> models.AssignmentView:
        """Open an assignment.

        Play its words by the puzzles' routes. If it has no class, opening it takes one of its
        200 places, under the name that the caller has now: ask for their name first.
        """
        return parsed(
            models.AssignmentView,
            await self._rest.request(
                "GET", path("/api/v1/assignments/{assignment_id}", assignment_id=assignment_id)
            ),
        )

    async def update_assignment(
        self, assignment_id: str, **body: Unpack[bodies.AssignmentChange]
    ) -> models.LinkedAssignment:
        """Change the title or the due time of an assignment that I teach."""
        return parsed(
            models.LinkedAssignment,
            await self._rest.request(
                "PATCH",
                path("/api/v1/assignments/{assignment_id}", assignment_id=assignment_id),
                body=checked(bodies.AssignmentChange, body),
            ),
        )

    async def delete_assignment(self, assignment_id: str) -> None:
        """Delete an assignment that I teach, with everyone's work.

        After a 503, repeat the request.
        """
        await self._rest.request(
            "DELETE", path("/api/v1/assignments/{assignment_id}", assignment_id=assignment_id)
        )

    async def practise_assignment(self, assignment_id: str) -> models.Practice:
        """Begin to practise the words that I missed.

        Each is a puzzle with an id of its own. Asking again empties their boards again.
        """
        return parsed(
            models.Practice,
            await self._rest.request(
                "POST",
                path("/api/v1/assignments/{assignment_id}/practice", assignment_id=assignment_id),
            ),
        )

    async def get_assignment_results(self, assignment_id: str) -> models.AssignmentResults:
        """Everyone's work at an assignment.

        For its class's teachers, or for its maker if it has no class. Anyone else gets 404.
        """
        return parsed(
            models.AssignmentResults,
            await self._rest.request(
                "GET",
                path("/api/v1/assignments/{assignment_id}/results", assignment_id=assignment_id),
            ),
        )

    async def get_assignment_csv(
        self,
        assignment_id: str,
        *,
        language: bodies.LanguageCode | None = None,
        separator: bodies.Separator | None = None,
    ) -> bytes:
        """An assignment's results as CSV, with a row for each player.

        It is written as a party's is.
        """
        return await self._rest.request(
            "GET",
            path("/api/v1/assignments/{assignment_id}/results.csv", assignment_id=assignment_id),
            query={"language": language, "separator": separator},
        )

    async def get_assignment_xlsx(
        self, assignment_id: str, *, language: bodies.LanguageCode | None = None
    ) -> bytes:
        """An assignment's results as an Excel workbook.

        It has three sheets: pupils, words and guesses.
        """
        return await self._rest.request(
            "GET",
            path("/api/v1/assignments/{assignment_id}/results.xlsx", assignment_id=assignment_id),
            query={"language": language},
        )

    async def list_assignments(self, *, cursor: str | None = None) -> models.AssignmentPage:
        """The assignments without a class that I made or opened, newest first.

        A page can be empty although more follow.
        """
        return parsed(
            models.AssignmentPage,
            await self._rest.request(
                "GET", "/api/v1/players/me/assignments", query={"cursor": cursor}
            ),
        )

    async def list_class_assignments(
        self, group_id: str, *, cursor: str | None = None
    ) -> models.AssignmentPage:
        """A class's assignments, newest first, with my own progress."""
        return parsed(
            models.AssignmentPage,
            await self._rest.request(
                "GET",
                path("/api/v1/groups/{group_id}/assignments", group_id=group_id),
                query={"cursor": cursor},
            ),
        )

    async def get_gradebook(self, group_id: str, *, cursor: str | None = None) -> models.Gradebook:
        """Each pupil's result in each assignment and party of a class that I teach."""
        return parsed(
            models.Gradebook,
            await self._rest.request(
                "GET",
                path("/api/v1/groups/{group_id}/gradebook", group_id=group_id),
                query={"cursor": cursor},
            ),
        )

    async def get_gradebook_csv(
        self,
        group_id: str,
        *,
        cursor: str | None = None,
        language: bodies.LanguageCode | None = None,
        separator: bodies.Separator | None = None,
    ) -> bytes:
        """One page of a gradebook as CSV: the words that each pupil found."""
        return await self._rest.request(
            "GET",
            path("/api/v1/groups/{group_id}/gradebook.csv", group_id=group_id),
            query={"cursor": cursor, "language": language, "separator": separator},
        )

    async def get_gradebook_xlsx(
        self,
        group_id: str,
        *,
        cursor: str | None = None,
        language: bodies.LanguageCode | None = None,
    ) -> bytes:
        """One page of a gradebook as an Excel workbook.

        It has four sheets: words found, words finished, words late, and parties' points.
        """
        return await self._rest.request(
            "GET",
            path("/api/v1/groups/{group_id}/gradebook.xlsx", group_id=group_id),
            query={"cursor": cursor, "language": language},
        )

    async def subscribe(self, **body: Unpack[bodies.NewSubscription]) -> models.SubscriptionView:
        """Notify this device, or change what it is notified of.

        Subscribe with the `push_public_key` of `/config`. A device has one subscription,
        which this replaces, and which ends when the device is signed out. A push decrypts to
        the JSON `{kind, title, body, lang, url, tag}`, in which `url` is the path of the page
        to open.
        """
        return parsed(
            models.SubscriptionView,
            await self._rest.request(
                "POST",
                "/api/v1/players/me/push-subscriptions",
                body=checked(bodies.NewSubscription, body),
            ),
        )

    async def get_subscription(self) -> models.OwnSubscription:
        """What this device is notified of."""
        return parsed(
            models.OwnSubscription,
            await self._rest.request("GET", "/api/v1/players/me/push-subscriptions"),
        )

    async def unsubscribe(self) -> None:
        """Stop notifying this device."""
        await self._rest.request("DELETE", "/api/v1/players/me/push-subscriptions")

    async def get_rating_history(self, mode: str) -> models.RatingHistory:
        """How my rating has moved."""
        return parsed(
            models.RatingHistory,
            await self._rest.request("GET", path("/api/v1/players/me/ratings/{mode}", mode=mode)),
        )

    async def create_report(self, **body: Unpack[bodies.NewReport]) -> models.Report:
        """Report a player's name, or their cheating.

        Reporting yourself is `invalid`, and an unknown player is `not_found`.
        """
        return parsed(
            models.Report,
            await self._rest.request(
                "POST", "/api/v1/reports", body=checked(bodies.NewReport, body)
            ),
        )

    async def get_words(self, code: str) -> models.Words:
        """A language's answers and guesses, for programs.

        The reply is up to 500 KB, and can be cached for an hour. The lists keep their
        sources' licences.
        """
        return parsed(
            models.Words,
            await self._rest.request(
                "GET", path("/api/v1/languages/{code}/words", code=code), public=True
            ),
        )

    async def suggest_word(
        self, code: str, **body: Unpack[bodies.NewSuggestion]
    ) -> models.Suggestion:
        """This refused word is real.

        A player counts once for a word, and can send ten in a row and then one each ten
        minutes. A slur is `invalid`, and so is a word that is accepted already.
        """
        return parsed(
            models.Suggestion,
            await self._rest.request(
                "POST",
                path("/api/v1/languages/{code}/suggestions", code=code),
                body=checked(bodies.NewSuggestion, body),
            ),
        )

    async def get_config(self) -> models.Config:
        """The site's name and contact, the socket's address, the languages and the key for Web
        Push.
        """
        return parsed(models.Config, await self._rest.request("GET", "/api/v1/config", public=True))

    async def get_openers(self, code: str, *, mode: bodies.Mode | None = None) -> models.Openers:
        """The best first guesses."""
        return parsed(
            models.Openers,
            await self._rest.request(
                "GET",
                path("/api/v1/languages/{code}/openers", code=code),
                query={"mode": mode},
                public=True,
            ),
        )

    async def get_openapi(self) -> dict[str, Any]:
        """The OpenAPI document."""
        return parsed(
            dict[str, Any], await self._rest.request("GET", "/api/v1/openapi.json", public=True)
        )

    async def get_asyncapi(self) -> dict[str, Any]:
        """The socket's document."""
        return parsed(
            dict[str, Any], await self._rest.request("GET", "/api/v1/asyncapi.json", public=True)
        )

    async def get_mobile(self) -> dict[str, Any]:
        """One document of the routes and the socket's models, for openapi-generator."""
        return parsed(
            dict[str, Any], await self._rest.request("GET", "/api/v1/mobile.json", public=True)
        )

    async def get_health(self) -> models.Health:
        """Whether storage answers."""
        return parsed(models.Health, await self._rest.request("GET", "/api/v1/health", public=True))

    async def check_health(self) -> None:
        """Whether storage answers, by the status alone."""
        await self._rest.request("HEAD", "/api/v1/health", public=True)

    async def get_analysis(self, match_id: str) -> models.Analysis:
        """Review my moves.

        A review is worked out when it is first asked for, and then kept. One that release 1.0
        stored keeps its figures, and gains `fits`, `candidate` and `best_common`. A duel's
        `consequences` go by today's word lists.
        """
        return parsed(
            models.Analysis,
            await self._rest.request(
                "GET", path("/api/v1/matches/{match_id}/analysis", match_id=match_id)
            ),
        )

    async def try_word(
        self, match_id: str, **body: Unpack[bodies.TriedWord]
    ) -> models.AnalysedMove:
        """Review another word, as if it had been played.

        The word is valued by today's word lists. Nothing is stored.
        """
        return parsed(
            models.AnalysedMove,
            await self._rest.request(
                "POST",
                path("/api/v1/matches/{match_id}/tries", match_id=match_id),
                body=checked(bodies.TriedWord, body),
            ),
        )

    async def get_puzzle_analysis(self, puzzle_id: str) -> models.Analysis:
        """Review my rows, once I have finished.

        The puzzle is reviewed as a race of one round, with the caller in seat 0. This and its
        tries are 404 until the caller has finished.
        """
        return parsed(
            models.Analysis,
            await self._rest.request(
                "GET", path("/api/v1/puzzles/{puzzle_id}/analysis", puzzle_id=puzzle_id)
            ),
        )

    async def try_puzzle_word(
        self, puzzle_id: str, **body: Unpack[bodies.TriedWord]
    ) -> models.AnalysedMove:
        """Review another word in place of one of my rows."""
        return parsed(
            models.AnalysedMove,
            await self._rest.request(
                "POST",
                path("/api/v1/puzzles/{puzzle_id}/tries", puzzle_id=puzzle_id),
                body=checked(bodies.TriedWord, body),
            ),
        )

    async def get_party_analysis(self, code: str) -> models.Analysis:
        """Review my rows in a party's revealed rounds.

        The rounds are reviewed as a race, with the caller in seat 0. One whose word has not
        five tiles has no `moves`.
        """
        return parsed(
            models.Analysis,
            await self._rest.request("GET", path("/api/v1/parties/{code}/analysis", code=code)),
        )

    async def try_party_word(
        self, code: str, **body: Unpack[bodies.TriedWord]
    ) -> models.AnalysedMove:
        """Review another word in place of one of my rows in a party."""
        return parsed(
            models.AnalysedMove,
            await self._rest.request(
                "POST",
                path("/api/v1/parties/{code}/tries", code=code),
                body=checked(bodies.TriedWord, body),
            ),
        )
