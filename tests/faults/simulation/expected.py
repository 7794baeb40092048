"""What may be shown of a stored room, worked out afresh rather than by the code under test."""

POINTS = {1: 60, 2: 50, 3: 40, 4: 30, 5: 20, 6: 10}
BONUS = {1: 15, 2: 10, 3: 5}


def revealed_rounds(match):
    """Of a match, or of a record, which has no phase."""
    phase = getattr(match, "phase", "finished")
    return match.rounds if phase in ("reveal", "finished") else match.rounds[:-1]


def is_decided(match):
    return len(revealed_rounds(match)) == (match.options.rounds or 1)


def places(round_):
    solvers = [move.seat for move in round_.moves if move.letters == round_.letters]
    return {seat: place for place, seat in enumerate(solvers, start=1)}


def totals(match):
    """By seat, in a race."""
    sums = {player.seat: 0 for player in match.players}
    for round_ in revealed_rounds(match):
        seats = [move.seat for move in round_.moves]
        for seat, place in places(round_).items():
            sums[seat] += POINTS[seats.count(seat)] + BONUS.get(place, 0)
    return sums


def race_result(match):
    sums = totals(match)
    highest_first = sorted(sums.values(), reverse=True)
    leaders = [seat for seat, total in sums.items() if total == highest_first[0]]
    standings = {seat: (total, highest_first.index(total) + 1) for seat, total in sums.items()}
    return leaders if len(leaders) < len(sums) else [], standings


def statistics(records, guest):
    own = [(record, record.seats[guest.player_id]) for record in records]
    boards = [
        ([move.letters for move in round_.moves if move.seat == seat], round_.letters)
        for record, seat in own
        for round_ in record.rounds
    ]
    rows = [len(words) for words, hidden in boards if hidden in words]
    return {
        "played": len(own),
        "won": sum(seat in record.result.winners for record, seat in own),
        "rounds": len(boards),
        "solved_in": [rows.count(row) for row in range(1, 7)],
    }


def outline_of_result(result):
    return sorted(result.winners), {s.player.seat: (s.total, s.rank) for s in result.standings}


def outline_of_result_view(view):
    return sorted(view["winners"]), {s["seat"]: (s["total"], s["rank"]) for s in view["standings"]}


def visible_words(match, player_id, rounds):
    """The revealed words, and the guesses in these rounds that are a duel's or this player's."""
    own = [player.seat for player in match.players if player.player_id == player_id]
    shared = match.options.mode == "duel"
    guesses = {m.letters for r in rounds for m in r.moves if shared or m.seat in own}
    return guesses | {round_.letters for round_ in revealed_rounds(match)}


def outline_of_room(room):
    """The facts that every viewer's state must agree with."""
    match = room.match
    on_show = match is not None and match.options.mode == room.options.mode
    moves = [move.seat for move in match.round.moves] if on_show else []
    seats = [
        (s.number, s.player_id, bool(s.connection or s.bot), s.wants_rematch) for s in room.seats
    ]
    if room.options.mode == "duel":
        play = moves
    else:
        order, sums = (places(match.round), totals(match)) if on_show else ({}, {})
        play = [
            (moves.count(s.number), order.get(s.number), sums[s.number])
            if on_show and s.played
            else (0, None, 0)
            for s in room.seats
        ]
    return room.phase, match and match.round.id, len(room.watchers), seats, play


def outline_of_view(view):
    seats = [(s["seat"], s["player_id"], s["connected"], s["wants_rematch"]) for s in view["seats"]]
    if view["options"]["mode"] == "duel":
        play = [row["seat"] for row in view["board"]]
    else:
        play = [(len(s["rows"]), s["solve_order"], s["total"]) for s in view["seats"]]
    return view["phase"], view["round_id"], view["watchers"], seats, play


def people(match):
    """Seats by id, of those for whom it counts."""
    came = [player for player in match.players if player.seat not in match.absent]
    return {p.player_id: p.seat for p in came if p.player_id and len(came) > 1}


def forfeiters(match):
    """Of a record, or of a match that everyone left."""
    if not is_decided(match):
        losers = [player.seat for player in match.players]
    elif match.options.mode == "race":
        losers = [
            seat for seat, total in totals(match).items() if not total or seat in match.retired
        ]
    else:
        skips = [skip.seat for skip in match.rounds[0].skips]
        losers = [*match.retired, *(seat for seat in skips if skips.count(seat) == 4)]
    movers = [move.seat for round_ in match.rounds for move in round_.moves]
    return {id_ for id_, seat in people(match).items() if seat in losers and movers.count(seat) < 2}
