"""Saying no, by name."""

from typing import Literal

Code = Literal[
    "already_played",
    "assignment_full",
    "bad_letters",
    "bad_message",
    "banned",
    "class_only",
    "group_full",
    "invalid",
    "kept_out",
    "kicked",
    "locked",
    "match_in_progress",
    "method_not_allowed",
    "no_such_room",
    "not_a_word",
    "not_found",
    "not_host",
    "not_joined",
    "not_owner",
    "not_your_turn",
    "rate_limited",
    "replaced",
    "room_full",
    "seat_finished",
    "site_busy",
    "site_paused",
    "stale_round",
    "too_few_players",
    "too_large",
    "too_many_duels",
    "too_many_groups",
    "try_again",
    "unauthorized",
    "wrong_length",
    "wrong_phase",
]

# For the API's documents.
MEANINGS: dict[Code, str] = {
    "already_played": "That word has been played in this round: by you, or in a duel by either.",
    "assignment_full": "An assignment without a class is open to the first 200 who have its link.",
    "bad_letters": "The word has a character that is not a letter of this language.",
    "bad_message": "It is not a JSON object, its action is unknown, or a field is missing or "
    "has the wrong type.",
    "banned": "The operator has banned the player. This answers their token and their codes, and "
    "every action but `ping`. It is also sent unasked as they are put out of a room.",
    "class_only": "A pupil with a card cannot do this, or enter this room or party. They meet "
    "nobody outside their class, and a teacher looks after their name and their data.",
    "group_full": "The group has 200 members, or the class would have more than 200 pupils.",
    "invalid": "A value is not allowed, such as an option or a name, or the action makes no "
    "sense, such as kicking yourself or resigning a race. A field's name starts the message.",
    "kept_out": "An owner has removed you from the group, and does not let you join again.",
    "kicked": "The host has removed you. It is sent unasked, and answers a `join` or `watch` "
    "if you were banned too.",
    "locked": "The room or party takes no newcomers. The host has locked it, or has been away "
    "from a party whose last round was over an hour ago, or it is another class's party.",
    "match_in_progress": "Wait for the match to end, or watch it.",
    "method_not_allowed": "The path does not take this HTTP method. The status is 405.",
    "no_such_room": "The room or party is unknown, expired, closed or damaged, or the code is of "
    "the other kind. It is also sent unasked when a room closes.",
    "not_a_word": "The word is not an accepted guess.",
    "not_found": "There is no such thing, or the caller may not see it yet.",
    "not_host": "Only the host can do that.",
    "not_joined": "This socket has no place in that room. After a resent `leave`, it means that "
    "the first one worked.",
    "not_owner": "Only an owner of the group can do that.",
    "not_your_turn": "It is the other player's turn in the duel.",
    "rate_limited": "Too many requests. Wait, and send it again.",
    "replaced": "A newer socket has taken your place. It is sent unasked, or answers an outdated "
    "`join` or `watch`. Do not reconnect by yourself.",
    "room_full": "No place is free for a player, a watcher or a screen, or `seats` would be "
    "fewer than are occupied.",
    "seat_finished": "You have solved the word or used all of your rows, or the slow duel is over.",
    "site_busy": "The site has reached its operator's bound on new play, reviews or large "
    "requests. Play that has begun goes on. It passes within minutes: do not retry by yourself.",
    "site_paused": "The operator has paused new rooms, matches, slow duels, parties, puzzles and "
    "homework. Do not retry by yourself.",
    "stale_round": "The round, or the turn, has passed. In a puzzle or a slow duel, `row` is not "
    "next: someone else has played it.",
    "too_few_players": "A match needs two players.",
    "too_large": "The message or the body is over its size limit.",
    "too_many_duels": "You have 30 slow duels open or running. Finish or withdraw one first.",
    "too_many_groups": "You are in 20 groups. Leave one first.",
    "try_again": "The server could not do it just now, or is being restored. Send it again.",
    "unauthorized": "The token or code is unknown or has expired. It is also sent unasked when "
    "the device is signed out. Keep the token unless a REST reply says `ended`.",
    "wrong_length": "The word does not make five tiles, or the `word_length` of a party's round "
    "or of a puzzle.",
    "wrong_phase": "The action does not fit the phase, such as a guess during the round card, a "
    "`rematch` before any match, a late `resign`, or accepting a slow duel that is not open.",
}


class Refusal(Exception):
    """The message can quote a guess, so it goes to the sender alone; only the code is logged."""

    def __init__(self, code: Code, message: str, until_ms: int = 0) -> None:
        super().__init__(code)
        self.code: Code = code
        self.message = message
        self.until_ms = until_ms  # when a ban ends
