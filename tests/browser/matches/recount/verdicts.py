"""What a duel's summary claims of the whole duel, checked against the test's own account."""

from tests.browser.matches.recount.claims import HALF, gives_away


def _handed_by(seat, moments):
    """The seat's move that left the other player the one word with which they then won."""
    *_, handing, last = [None, *moments]
    was_handed = last.is_solve and len(last.before) == 1 and handing.event.seat == seat
    return handing if was_handed and handing.event.kind == "move" else None


def _risk(handing):
    return gives_away(handing.word, handing.before) / len(handing.before)


def check_verdict(cause, own, better, moments):
    """`own` is the reader's moment that it shows, and `better` the word that it draws beside it."""
    last, reader = moments[-1], moments[-1].reader
    has_won = reader in last.scores.winners
    was_guessed = last.is_solve and len(last.before) > 1
    handing, rivals_handing = _handed_by(reader, moments), _handed_by(1 - reader, moments)
    own_moves = [moment for moment in moments if moment.is_own_duel_move]
    own_turns = [m for m in moments if m.event.seat == reader and m.event.kind in ("move", "skip")]
    had_sure_win = any(m.lets_win_go and m.event.seat == reader for m in moments)

    assert own is None or own.event.seat == reader
    if had_sure_win and not has_won:
        assert own.lets_win_go
        assert cause == ("clock" if own.event.kind == "skip" else "choice")
    elif handing:
        assert own is handing
        if not handing.is_close():
            assert cause == ("choice" if _risk(handing) >= HALF else "risk")
        else:
            assert cause == "badLuck"
    elif was_guessed:
        assert cause == ("goodLuck" if has_won else "badLuck")
        assert own is (own_turns[-1] if own_turns else None)
    elif rivals_handing:
        assert cause == ("goodLuck" if rivals_handing.is_close() else "rivalsChoice")
    elif last.is_solve or last.event.kind == "skip":
        assert cause == "clock"
        assert moments[-1 - last.is_solve].event.kind == "skip"
    else:
        assert cause == "neither"
    if own is None:
        assert all(m.is_best(m.word) if m.is_last_row else m.is_close() for m in own_moves)
    elif own.event.kind == "move" and not own.is_last_row:
        assert (better is None) == own.is_best(own.word)
