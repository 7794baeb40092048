"""Saying no, by name."""

from typing import Literal

Code = Literal[
    "already_played",
    "bad_letters",
    "bad_message",
    "banned",
    "invalid",
    "kicked",
    "locked",
    "match_in_progress",
    "method_not_allowed",
    "no_such_room",
    "not_a_word",
    "not_found",
    "not_host",
    "not_joined",
    "not_your_turn",
    "rate_limited",
    "replaced",
    "room_full",
    "seat_finished",
    "site_paused",
    "stale_round",
    "too_few_players",
    "too_large",
    "try_again",
    "unauthorized",
    "wrong_length",
    "wrong_phase",
]


class Refusal(Exception):
    """The message can quote a guess, so it goes to the sender alone; only the code is logged."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code)
        self.code: Code = code
        self.message = message
