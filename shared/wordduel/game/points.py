"""What finding the word is worth, in a race, a party or a group's week."""

from wordduel.game.board import ROWS

POINTS_PER_ROW = 10
ORDER_BONUS = (15, 10, 5)


def solve_points(guesses: int, order: int) -> int:
    return row_points(guesses) + bonus(order)


def row_points(guesses: int) -> int:
    return (ROWS + 1 - guesses) * POINTS_PER_ROW


def bonus(order: int) -> int:
    return ORDER_BONUS[order - 1] if order <= len(ORDER_BONUS) else 0
