"""What each of a review's sentences claims, worked out afresh from the test's own account.

Nothing here uses the solver, or any figure that the server sent.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from tests.solver.by_the_book import (
    HALF,
    classes,
    entropy,
    is_pass,
    mark,
    move_chance,
    mover_chance,
)

SMALL = 1e-9
NOTABLE = Fraction(3, 100)
bits = cache(entropy)


@cache
def odds(word, candidates):
    return move_chance(word, candidates, "perfect")


def gives_away(word, candidates):
    """For how many hidden words this one would leave the next player a single candidate."""
    return sum(words != {word} for words in classes(word, candidates).values() if len(words) == 1)


def groups(word, candidates):
    """The candidates, by what this word leads to if each is the hidden one."""
    left = {own: classes(word, candidates)[mark(word, own)] for own in candidates - {word}}
    return {
        "wins": candidates & {word},
        "hands_over": {own for own in left if len(left[own]) == 1},
        "goes_on": {own for own in left if len(left[own]) > 1},
    }


def safe_guesses(word, candidates):
    """How many of its outcomes leave several words, and the next player better than even odds."""
    left = [words for words in classes(word, candidates).values() if len(words) > 1]
    return sum(mover_chance(words, "perfect") > HALF for words in left)


class Scores:
    """A match's points and winners, by the rules."""

    def __init__(self, account, seats):
        self.by_round = [
            self._points(hidden, events, seats)
            for hidden, events in zip(account.hidden, account.events, strict=True)
        ]
        self.totals = {seat: sum(points[seat] for points in self.by_round) for seat in seats}
        if account.mode == "duel":
            last = account.events[0][-1]
            has_solved = last.word == account.hidden[0]
            winner = last.seat if has_solved else None if last.kind == "move" else 1 - last.seat
            self.totals = {seat: int(seat == winner) for seat in seats}
        leaders = [seat for seat in seats if self.totals[seat] == max(self.totals.values())]
        self.winners = leaders if len(leaders) < len(seats) else []

    @staticmethod
    def _points(hidden, events, seats):
        points = dict.fromkeys(seats, 0)
        solvers = [event.seat for event in events if event.word == hidden]
        for seat, bonus in zip(solvers, (15, 10, 5), strict=False):
            rows = sum(event.kind == "move" and event.seat == seat for event in events)
            points[seat] = 70 - 10 * rows + bonus
        return points


@dataclass
class Moment:
    """An event as one reader sees it. Without an event, the end of the round."""

    language: object
    account: object
    scores: Scores
    reader: int
    round: int
    index: int
    tried: str = ""  # in the place of the event's word

    def __post_init__(self):
        self.hidden, self.events = self.account.hidden[self.round], self.account.events[self.round]
        self.is_duel = self.account.mode == "duel"
        self.event = self.events[self.index] if self.index < len(self.events) else None
        self.word = self.tried or (self.event.word if self.event else "")
        self.compared = ()  # the better word and the worse, once a sentence has named them
        self.past = self.events[: self.index]
        self.played = [
            event.word
            for event in self.past
            if event.word and (self.is_duel or event.seat == self.reader)
        ]
        self.before = frozenset(filter(self.fits, self.language.answers))
        self.is_last_row = len(self.played) + 1 == (30 if self.is_duel else 6)

    @property
    def after(self):
        return classes(self.word, self.before)[mark(self.word, self.hidden)]

    def fits(self, word):
        return all(mark(earlier, word) == mark(earlier, self.hidden) for earlier in self.played)

    def worth(self, word):
        """What a word is judged by here, the more the better."""
        if self.is_last_row:
            return (word in self.before,)
        if self.is_duel:
            return (odds(word, self.before),)
        telling = (round(bits(word, self.before), 9), word in self.before)
        two_rows_left = len(self.played) == 4
        return (len(classes(word, self.before)), *telling) if two_rows_left else telling

    def best_of(self, words):
        return max((word for word in words if word not in self.played), key=self.worth)

    def is_best(self, word, words=None):
        rivals = words or self.language.guesses
        return word not in self.played and self.worth(word) >= self.worth(self.best_of(rivals))

    def is_close(self):
        best = self.best_of(self.language.guesses)
        if self.is_duel:
            return odds(best, self.before) - odds(self.word, self.before) < NOTABLE
        own, top = (
            bits(word, self.before) + (word in self.before) / len(self.before)
            for word in (self.word, best)
        )
        return own >= 0.85 * top

    def share_that_leave(self, compare):
        sizes = [
            0 if word == self.word else len(classes(self.word, self.before)[mark(self.word, word)])
            for word in self.before
        ]
        return Fraction(sum(compare(size, len(self.after)) for size in sizes), len(sizes))

    def rows_of(self, seat):
        return sum(event.kind == "move" and event.seat == seat for event in self.events)

    def skips_of(self, seat, events):
        return sum(event.kind == "skip" and event.seat == seat for event in events)

    @property
    def solvers(self):
        return [event.seat for event in self.events if event.word == self.hidden]

    @property
    def is_own_duel_move(self):
        return self.is_duel and self.event.kind == "move" and self.event.seat == self.reader

    @property
    def lets_win_go(self):
        return len(self.before) == 1 and self.event.kind in ("move", "skip") and not self.is_solve

    @property
    def is_solve(self):
        return self.word == self.hidden

    def is_fit_advice(self, word):
        """The best word, or the best everyday one if that is within a hundredth of it."""
        behind = odds(self.best_of(self.language.guesses), self.before) - odds(word, self.before)
        is_near = self.is_best(word, self.language.answers) and behind < Fraction(1, 100)
        return self.is_best(word) or is_near

    def gain(self, best):
        """By how much it beats the word that it is compared with. Only the reader is advised."""
        assert self.is_own_duel_move
        assert best in (self.tried, self.event.word) if self.tried else self.is_fit_advice(best)
        worse = self.word if best != self.word else self.event.word
        self.compared = best, worse
        return odds(best, self.before) - odds(worse, self.before)

    def hands_over_less(self, *, can_win, count=0):
        better, worse = (gives_away(word, self.before) for word in self.compared)
        return count == better < worse and (self.compared[0] in self.before) == can_win

    def is_next(self, seat):
        """Whether this duellist is the one who would move after the event."""
        return self.is_duel and seat != self.event.seat and not self.is_last_row


def _played(m, word):
    return m.event.kind == "move" and word == m.word


# By the key of the text. `m` is the moment, `who` the seat that the sentence names or calls "you".
CLAIMS = {
    "move.onlyWord": lambda m, word: _played(m, word) and m.before == {word},
    "move.found": lambda m, word, count: word == m.word == m.hidden and count == len(m.before) > 1,
    "move.gamble": lambda m: m.word == m.hidden and not m.is_best(m.word),
    "move.left": lambda m, word, count: _played(m, word) and count == len(m.after),
    "move.nothing": lambda m, word: _played(m, word) and m.after == m.before,
    "move.misfit": lambda m, word: _played(m, word) and not m.fits(word),
    "move.neverHidden": lambda m, word: m.fits(word) and word not in m.language.answers,
    "move.lastTry": lambda m, word, count: (
        m.is_last_row and _played(m, word) and word in m.before and count == len(m.before)
    ),
    "move.lucky": lambda m: m.share_that_leave(int.__gt__) > HALF,
    "move.unlucky": lambda m: m.share_that_leave(int.__lt__) > HALF,
    "move.best": lambda m: m.is_best(m.word),
    "move.close": lambda m: m.is_close() and not m.is_best(m.word),
    "move.handed": lambda m, who, word, hidden: (
        _played(m, word) and m.after == {hidden} != m.before and m.is_next(who)
    ),
    "move.guessed": lambda m, who, count: (
        m.is_solve and who == m.event.seat and count == len(m.before) > 1
    ),
    "move.tossUp": lambda m: m.is_own_duel_move and m.before == {m.word, m.hidden} != {m.hidden},
    "move.nothingBetter": lambda m: m.is_own_duel_move and m.is_best(m.word),
    "move.risk": lambda m, count, total: (
        (count, total) == (gives_away(m.word, m.before), len(m.before))
    ),
    "move.certain": lambda m: gives_away(m.word, m.before) == len(m.before),
    "move.wasted": lambda m, letters: {*letters} == {*m.word} & {*"".join(m.played)} - {*m.hidden},
    "move.waited": lambda m, who, word: (
        _played(m, word) and is_pass(word, m.before) and m.is_next(who)
    ),
    "left.one": lambda m, word: m.before == {word},
    "left.words": lambda m, words: m.before == {*words},
    "left.count": lambda m, count: count == len(m.before) > 1,
    "left.sureWin": lambda m: (
        m.is_duel and len(m.before) == 1 and m.past[-1].seat != m.event.seat and m.word != m.hidden
    ),
    "advice.better": lambda m, best: m.gain(best) >= NOTABLE,
    "advice.slightlyBetter": lambda m, best: 0 < m.gain(best) < NOTABLE,
    "advice.sameThisTime": lambda m, best: all(
        m.hidden in groups(word, m.before)["hands_over"] for word in (best, m.word)
    ),
    "because.waits": lambda m: (
        m.hands_over_less(can_win=False) and is_pass(m.compared[0], m.before)
    ),
    "because.safeGuess": lambda m: m.hands_over_less(can_win=True),
    "because.safeProbe": lambda m: m.hands_over_less(can_win=False),
    "because.rarer": lambda m, count, total: (
        m.hands_over_less(can_win=True, count=count) and total == len(m.before)
    ),
    "because.rarerProbe": lambda m, count, total: (
        m.hands_over_less(can_win=False, count=count) and total == len(m.before)
    ),
    "because.couldWin": lambda m, word: (
        m.compared[0] in m.before and word == m.compared[1] and word not in m.before
    ),
    "because.fewerSafeGuesses": lambda m: int.__lt__(
        *(safe_guesses(word, m.before) for word in m.compared)
    ),
    "tried.won": lambda m, word, count: word == m.tried == m.hidden and count == len(m.before) > 1,
    "tried.handed": lambda m, who, word, hidden: (
        word == m.tried and m.after == {hidden} != m.before and m.is_next(who)
    ),
    "tried.left": lambda m, word, count: word == m.tried and count == len(m.after) > 1,
    "tried.waited": lambda m, word: word == m.tried and is_pass(word, m.before),
    "tried.asGood": lambda m, played: (
        played == m.event.word and m.worth(played) == m.worth(m.tried)
    ),
    "advice.tellsMore": lambda m, best: (
        m.is_best(best) and bits(best, m.before) > bits(m.word, m.before) + SMALL
    ),
    "advice.couldSolve": lambda m, best: (
        m.is_best(best) and best in m.before and m.word not in m.before
    ),
    "advice.lastRow": lambda m, best: m.is_last_row and best in m.before and m.word not in m.before,
    "advice.common": lambda m, common: (
        common in m.language.answers and m.is_best(common, m.language.answers)
    ),
    "step.skip": lambda m, who, count, limit: (
        (m.event.kind, m.event.seat, count, limit) == ("skip", who, m.skips_of(who, m.past) + 1, 4)
    ),
    "step.anyWord": lambda m: m.event.kind == "skip",
    "step.lastSkip": lambda m: m.skips_of(m.event.seat, m.past) == 3,
    "step.resigned": lambda m, who: (m.event.kind, m.event.seat) == ("resign", who),
    "step.left": lambda m, who: (m.event.kind, m.event.seat) == ("leave", who),
    "step.leavingResigns": lambda m: m.scores.winners == [1 - m.event.seat],
    "step.leavingScores": lambda m: (
        not any(points[m.event.seat] for points in m.scores.by_round[m.round + 1 :])
    ),
    "end.solved": lambda m, who, word, row, points: (
        who in m.solvers
        and ((word, row, points) == (m.hidden, m.rows_of(who), m.scores.by_round[m.round][who]))
    ),
    "end.missed": lambda m, who, word: word == m.hidden and who not in m.solvers,
    "end.rows": lambda m: len({m.rows_of(seat) for seat in m.solvers}) > 1,
    "end.first": lambda m, who: who == m.solvers[0],
    "end.leftUnused": lambda m, count: (
        count == 6 - m.rows_of(m.reader)
        and any((event.kind, event.seat) == ("leave", m.reader) for event in m.events)
    ),
    "end.nobody": lambda m, word: word == m.hidden and not m.solvers,
    "end.outOfRows": lambda m: m.reader not in m.solvers and m.rows_of(m.reader) == 6,
    "end.unused": lambda m, count: m.reader not in m.solvers and count == 6 - m.rows_of(m.reader),
    "end.gone": lambda m: any(
        (event.kind, event.seat) == ("leave", m.reader)
        for events in m.account.events[: m.round]
        for event in events
    ),
    "why.found": lambda m, who, word: m.scores.winners == m.solvers == [who] and word == m.hidden,
    "why.skips": lambda m, who: m.skips_of(who, m.events) == 4,
    "why.boardFull": lambda m: m.rows_of(0) + m.rows_of(1) == 30 and not m.solvers,
    "why.gaveUp": lambda m, who: m.event.kind in ("resign", "leave") and m.event.seat == who,
    "why.shared": lambda m, who, yours: (
        {*m.scores.winners} == {m.reader, who} and yours == m.scores.totals[who]
    ),
    "why.level": lambda m: len({*m.scores.totals.values()}) == 1,
    "why.points": lambda m, who, yours, theirs: (
        (yours, theirs) == (m.scores.totals[m.reader], m.scores.totals[who])
        and (m.reader in m.scores.winners) != (who in m.scores.winners)
    ),
}
