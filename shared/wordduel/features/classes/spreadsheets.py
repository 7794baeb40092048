"""An assignment's results and a class's gradebook, as tables for a spreadsheet."""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

import wordduel_words
from wordduel.features.classes.models import (
    AssignedBoard,
    AssignmentResults,
    Grade,
    Gradebook,
    GradebookColumn,
    PlayerResult,
    WordResult,
)
from wordduel.features.parties.spreadsheets import HEADINGS, difficulty
from wordduel.game.board import ROWS
from wordduel.game.programs import marked
from wordduel.platform.spreadsheets import Cell, Table, headings_in


class AssignmentTables:
    def __init__(self, results: AssignmentResults, language: str) -> None:
        self._headings = headings_in(language, HEADINGS)
        self._results = results
        self._spelling = wordduel_words.load(results["language"]).spelling

    def sheets(self) -> dict[str, Table]:
        tables = {"pupils": self._pupils(), "words": self._words(), "guesses": self._guesses()}
        return {self._headings[name]: table for name, table in tables.items()}

    def overview(self) -> Table:
        """The pupils with their guesses beside them, for a file that holds one table."""
        table = self._pupils()
        table[0] += [
            f"{self._headings['guesses']}: {own['word']}" for own in self._results["words"]
        ]
        for row, player in zip(table[1:], self._results["players"], strict=True):
            row += [" ".join(self._spelled(*own)) or None for own in self._boards(player)]
        return table

    def _pupils(self) -> Table:
        words = (f"{self._headings['solved_in']}: {own['word']}" for own in self._results["words"])
        table: Table = [[*self._named("name", "finished", "found", "late"), *words]]
        for player in self._results["players"]:
            counts = player["finished"], player["solved"], player["late"]
            table.append(
                [
                    marked(player["name"], player["player_id"]),
                    *counts,
                    *map(self._outcome, player["boards"]),
                ]
            )
        return table

    def _words(self) -> Table:
        names = "word", "tried", "solved", "share", "mean", "misspellings", "clue"
        table: Table = [self._named(*names)]
        for word in self._results["words"]:
            wrong = ", ".join(f"{own['word']} ({own['count']})" for own in word["misspellings"])
            figures = difficulty(word["finished"], word["solved_in"])
            table.append([word["word"], *figures, wrong or None, word["clue"]])
        return table

    def _guesses(self) -> Table:
        rows = [f"{self._headings['guesses']}: {row}" for row in range(1, ROWS + 1)]
        table: Table = [[*self._named("name", "word", "solved_in"), *rows]]
        for player in self._results["players"]:
            for word, board in self._boards(player):
                if guesses := self._spelled(word, board):
                    table.append(
                        [
                            marked(player["name"], player["player_id"]),
                            word["word"],
                            self._outcome(board),
                            *guesses,
                        ]
                    )
        return table

    def _boards(self, player: PlayerResult) -> Iterator[tuple[WordResult, AssignedBoard]]:
        return zip(self._results["words"], player["boards"], strict=True)

    def _outcome(self, board: AssignedBoard) -> Cell:
        """Blank until it is finished, so that a word not tried is told from one that was missed."""
        if board["solved"]:
            return len(board["rows"])
        return self._headings["missed"] if len(board["rows"]) == ROWS else None

    def _spelled(self, word: WordResult, board: AssignedBoard) -> list[str]:
        guesses = [self._spelling(row["letters"]) for row in board["rows"]]
        return [*guesses[:-1], word["word"]] if board["solved"] else guesses

    def _named(self, *names: str) -> list[Cell]:
        return [self._headings[name] for name in names]


class GradebookTables:
    """Each has a row for each pupil. A blank is work that they have not done, and is no zero."""

    def __init__(self, gradebook: Gradebook, language: str, time_zone: str) -> None:
        self._headings = headings_in(language, HEADINGS)
        self._gradebook = gradebook
        self._titles = [self._title(column, time_zone) for column in gradebook["columns"]]

    def sheets(self) -> dict[str, Table]:
        figures = {"found": "solved", "finished": "finished", "late": "late", "points": "points"}
        return {self._headings[name]: self.table(figure) for name, figure in figures.items()}

    def table(self, figure: str = "solved") -> Table:
        table: Table = [[self._headings["name"], *self._titles]]
        for pupil in self._gradebook["pupils"]:
            table.append(
                [
                    marked(pupil["name"], pupil["player_id"]),
                    *(_figure(grade, figure) for grade in pupil["grades"]),
                ]
            )
        return table

    def _title(self, column: GradebookColumn, time_zone: str) -> str:
        day = datetime.fromtimestamp(column["at"] // 1000, ZoneInfo(time_zone)).date()
        about = f"{self._headings[column['kind']]}, {day}, {self._headings['words']}"
        return f"{column['title'] or column['id']} ({about}: {column['word_count']})"


def _figure(grade: Grade | None, name: str) -> Cell:
    figure = grade.get(name) if grade else None
    return figure if isinstance(figure, int) else None
