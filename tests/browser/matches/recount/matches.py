"""Random matches on the real handlers, each with the test's own account of what happened."""

from dataclasses import dataclass, field
from random import Random

import wordduel_words
from tests.solver.by_the_book import is_pass, mark


def small_language():
    """Few enough words to value by brute force, and alike enough to reach every kind of ending."""
    english, rng = wordduel_words.load("en"), Random(5)

    def alike(words):
        return [word for word in words if (word[2] == "a" and word[4] == "e") or word[1:] == "atch"]

    answers = [*rng.sample(alike(english.answers), 34), *rng.sample(english.answers, 6)]
    passes = [word for word in english.guesses if not {*word} & {*"aersth"}]
    others = [*rng.sample(alike(english.guesses), 50), *rng.sample(english.guesses, 40)]
    guesses = [word for word in others + rng.sample(passes, 60) if english.spelling(word) == word]
    return english.with_lists({word: word for word in answers}, guesses)


@dataclass
class Event:
    kind: str  # move, skip, resign or leave
    seat: int
    word: str = ""


@dataclass
class Account:
    mode: str
    hidden: list = field(default_factory=list)  # by round
    events: list = field(default_factory=list)  # by round

    def begin_round(self, hidden):
        self.hidden.append(hidden)
        self.events.append([])


def choose_word(rng, language, hidden, played, patience):
    unplayed = [word for word in language.guesses if word not in played]
    fitting = [w for w in unplayed if all(mark(p, w) == mark(p, hidden) for p in played)]
    candidates = [word for word in fitting if word in language.answers]
    if rng.random() < patience:
        passes = [word for word in unplayed if is_pass(word, candidates)]
        return rng.choice(passes or [word for word in unplayed if word != hidden])
    return rng.choice(rng.choice([candidates, candidates, fitting, unplayed]))


def play_duel(world, rng, language):
    clients, account = world.playing(mode="duel"), Account("duel")
    account.begin_round(clients[0].hidden)
    [hidden], [events] = account.hidden, account.events
    patience, idleness = rng.choice([(0.2, 0), (0.2, 0.05), (0.3, 0.6), (0.4, 0), (0.97, 0)])
    while clients[0].room["phase"] == "playing":
        world.wait(1_000)
        seat = clients[0].room["turn"]
        if patience < 0.9 and rng.random() < 0.06:
            quitter, action = rng.randrange(2), rng.choice(["resign", "leave"])
            clients[quitter].send(action, round_id=clients[0].room["round_id"])
            events.append(Event(action, quitter))
        elif rng.random() < idleness:
            world.wait(44_000)
            events.append(Event("skip", seat))
        else:
            played = [event.word for event in events if event.word]
            events.append(Event("move", seat, choose_word(rng, language, hidden, played, patience)))
            clients[seat].guess(events[-1].word)
    return clients, account


def play_race(world, rng, language):
    rounds = rng.choice([1, 1, 3])
    clients, account = world.playing(rng.randint(2, 3), rounds=rounds), Account("race")
    present, witness = list(range(len(clients))), clients[0]
    for _ in range(rounds):
        world.wait_for(witness, "playing")
        account.begin_round(witness.hidden)
        hidden, events = account.hidden[-1], account.events[-1]
        boards = {seat: [] for seat in present}
        patience = rng.choice([0, 0.2, 0.7])
        while boards and rng.random() > 0.05:
            world.wait(100)
            seat = rng.choice(list(boards))
            if seat and rng.random() < 0.04:
                clients[seat].send("leave")
                events.append(Event("leave", seat))
                present.remove(seat)
                del boards[seat]
                continue
            boards[seat].append(choose_word(rng, language, hidden, boards[seat], patience))
            clients[seat].guess(boards[seat][-1])
            events.append(Event("move", seat, boards[seat][-1]))
            if hidden in boards[seat] or len(boards[seat]) == 6:
                del boards[seat]
        world.wait_for(witness, "reveal")
    return clients, account
