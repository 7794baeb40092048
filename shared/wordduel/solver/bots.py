"""How bots choose their words. A bot is given a `BotView`, and so knows only what its seat sees."""

import random
from collections.abc import Callable
from functools import partial

import numpy as np

import wordduel_words
from wordduel.game.modes import BotView, Level, ModeName
from wordduel.solver import race
from wordduel.solver.bot_knowledge import Thinking
from wordduel.solver.classes import lone_words
from wordduel.solver.duel import DuelPosition
from wordduel.solver.mark_codes import Guesses, as_words, mark_all
from wordduel.solver.word_arrays import WordArrays, word_arrays

MOST_PASSES_RUNNING = 2

# The chance of overlooking each amber or grey tile, drawn afresh on every move.
_EASY_OVERLOOKS = 0.55
_MEDIUM_OVERLOOKS = 0.15

# Bots choose among a random handful of words, so their colours say little about their letters.
_RACE_OPENERS_WEIGHED = 30
_RACE_WORDS_WEIGHED = 40
_RACE_WORTH_SPARED = 0.1  # Any word within this many bits of the best will do.
_RACE_ROWS_AT_EASE = 3  # After these, the hard bot weighs every answer.
_DUEL_OPENERS_WEIGHED = 60
_CAREFUL_DUEL_WORDS_WEIGHED = 5


def choose_word(view: BotView, level: Level, rng: random.Random) -> str:
    """The tiles of an accepted word that is not yet in the bot's rows."""
    return choose_from(word_arrays(wordduel_words.load(view.language)), view, level, rng)


def choose_from(arrays: WordArrays, view: BotView, level: Level, rng: random.Random) -> str:
    thinking = Thinking(arrays, view, rng)
    return _STYLES[view.mode, level](thinking)


def _first_word_that_seems_to_fit(thinking: Thinking, *, overlooks: float) -> str:
    return thinking.pick(thinking.candidates(overlooks))


def _most_telling_word(thinking: Thinking) -> str:
    candidates = thinking.candidates()
    if not thinking.view.rows:
        words = thinking.sample(candidates, _RACE_OPENERS_WEIGHED)
    else:
        pools = (candidates, thinking.unplayed_answers())
        is_pressed = len(thinking.view.rows) >= _RACE_ROWS_AT_EASE
        words = thinking.sample_each(pools, None if is_pressed else _RACE_WORDS_WEIGHED)
    return thinking.pick(race.nearly_best(words, candidates, spare=_RACE_WORTH_SPARED))


def _guarded_candidate(thinking: Thinking) -> str:
    """Looks one move ahead: of a few candidates, the one least likely to give the word away."""
    candidates = thinking.candidates()
    words = thinking.sample(candidates, _CAREFUL_DUEL_WORDS_WEIGHED)
    return str(words[np.argmin(lone_words(mark_all(words, candidates)))])


def _perfect_move(thinking: Thinking) -> str:
    position = DuelPosition(thinking.candidates())
    if not thinking.view.rows:
        openers = thinking.sample(position.candidates, _DUEL_OPENERS_WEIGHED)
        return position.strongest_moves(Guesses(openers))[0].letters

    presentable = thinking.arrays.presentable
    passes = position.passes(presentable)
    allowed = ~presentable.are_among(as_words(thinking.played))
    if thinking.passes_running() >= MOST_PASSES_RUNNING:
        allowed &= ~passes

    # Rare words are kept for passing, and for when no familiar one holds the position's value.
    is_familiar = presentable.are_among(np.append(thinking.arrays.answers, position.candidates))
    familiar = thinking.sample(presentable.words[allowed & is_familiar])
    rare_pass = thinking.sample(presentable.words[allowed & passes & ~is_familiar], 1)
    options = Guesses(np.append(familiar, rare_pass))
    moves = position.strongest_moves(options, least_lead=position.lead)
    return (moves or position.strongest_moves(presentable, allowed=allowed))[0].letters


_STYLES: dict[tuple[ModeName, Level], Callable[[Thinking], str]] = {
    ("race", "easy"): partial(_first_word_that_seems_to_fit, overlooks=_EASY_OVERLOOKS),
    ("race", "medium"): partial(_first_word_that_seems_to_fit, overlooks=_MEDIUM_OVERLOOKS),
    ("race", "hard"): _most_telling_word,
    ("duel", "easy"): partial(_first_word_that_seems_to_fit, overlooks=_EASY_OVERLOOKS),
    ("duel", "medium"): _guarded_candidate,
    ("duel", "hard"): _perfect_move,
}
