"""A party's results as tables for a spreadsheet."""

from collections.abc import Iterator
from pathlib import Path

import wordduel_words
from wordduel.features.parties.models import PartyResults, ResultBoard, ResultRound
from wordduel.game.board import ROWS
from wordduel.game.programs import marked
from wordduel.platform.spreadsheets import Cell, Table, headings_in

HEADINGS = Path(__file__).with_name("headings.json")


class Tables:
    def __init__(self, results: PartyResults, language: str) -> None:
        self._headings = headings_in(language, HEADINGS)
        self._results = results
        self._spelling = wordduel_words.load(results["options"]["language"]).spelling
        self.file_name = f"wordduel-{results['code']}"

    def sheets(self) -> dict[str, Table]:
        tables = {
            "standings": self._standings(),
            "words": self._words(),
            "guesses": self._guesses(),
        }
        return {self._headings[name]: table for name, table in tables.items()}

    def overview(self) -> Table:
        """The standings with everyone's guesses beside them, for a file that holds one table."""
        table = self._standings()
        table[0] += self._by_round("guesses")
        for row, boards in zip(table[1:], self._boards_by_player(), strict=True):
            row += [" ".join(self._spelled(round_, board)) or None for round_, board in boards]
        return table

    def _standings(self) -> Table:
        table: Table = [[*self._named("rank", "name", "total", "found"), *self._by_round("points")]]
        for own, boards in zip(self._results["standings"], self._boards_by_player(), strict=True):
            points = [board["points"] if board["rows"] else None for _, board in boards]
            table.append(
                [
                    own["rank"],
                    marked(own["name"], own["player_id"]),
                    own["total"],
                    own["solved"],
                    *points,
                ]
            )
        return table

    def _words(self) -> Table:
        table: Table = [self._named("round", "word", "tried", "solved", "share", "mean", "clue")]
        for number, round_ in enumerate(self._results["rounds"], 1):
            figures = difficulty(round_["tried"], round_["solved_in"])
            table.append([number, round_["word"], *figures, round_["clue"]])
        return table

    def _guesses(self) -> Table:
        rows = [f"{self._headings['guesses']}: {row}" for row in range(1, ROWS + 1)]
        table: Table = [[*self._named("name", "round", "word", "points", "solved_in"), *rows]]
        for own, boards in zip(self._results["standings"], self._boards_by_player(), strict=True):
            for number, (round_, board) in enumerate(boards, 1):
                if guesses := self._spelled(round_, board):
                    solved_in = len(guesses) if board["solve_order"] else None
                    outcome: list[Cell] = [number, round_["word"], board["points"], solved_in]
                    table.append([marked(own["name"], own["player_id"]), *outcome, *guesses])
        return table

    def _boards_by_player(self) -> Iterator[list[tuple[ResultRound, ResultBoard]]]:
        """A round's boards are in the order of the standings."""
        for place in range(len(self._results["standings"])):
            yield [(round_, round_["boards"][place]) for round_ in self._results["rounds"]]

    def _spelled(self, round_: ResultRound, board: ResultBoard) -> list[str]:
        guesses = [self._spelling(row["letters"]) for row in board["rows"]]
        return [*guesses[:-1], round_["word"]] if board["solve_order"] else guesses

    def _by_round(self, name: str) -> list[Cell]:
        rounds = enumerate(self._results["rounds"], 1)
        return [f"{self._headings[name]} {number} ({round_['word']})" for number, round_ in rounds]

    def _named(self, *names: str) -> list[Cell]:
        return [self._headings[name] for name in names]


def difficulty(tried: int, solved_in: list[int]) -> list[Cell]:
    """How many tried a word, how many solved it, their share, and their mean of guesses."""
    solved = sum(solved_in)
    guesses = sum(row * count for row, count in enumerate(solved_in, 1))
    share = round(100 * solved / tried) if tried else None
    return [tried, solved, share, round(guesses / solved, 1) if solved else None]
