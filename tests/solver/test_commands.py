import io
import json
import subprocess
import sys

import pytest

from wordduel_local.cli.main import main
from wordduel_words.openers import ranked_openers


@pytest.fixture
def run(capsys):
    def run(line, *more):
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def json_of(run):
    def json_of(line, *more):
        status, out, err = run(line, *more, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return json_of


@pytest.fixture
def files(tmp_path):
    answers, guesses = tmp_path / "answers.txt", tmp_path / "guesses.txt"
    answers.write_text("BATCH\r\nLatch\r\n\r\nmatch \r\npatch\r\nwatch", encoding="utf-16")
    guesses.write_text("blimp\n")
    return "--answers", answers, "--guesses", guesses


def test_solve_plays_every_answer_of_the_lists_it_is_given(json_of, files):
    assert json_of("solve --level best", *files) == {
        "games": 5,
        "total_guesses": 10,
        "average": 2,
        "worst": 2,
        "failed": 0,
        "opener": "blimp",
    }


@pytest.mark.parametrize("level", ["hard", "medium", "easy"])
def test_solve_gives_the_same_figures_for_a_bot_every_time(json_of, files, level):
    first, second = (json_of(f"solve --level {level}", *files) for _ in range(2))
    assert first == second
    assert first["games"] == 5
    assert first["average"] == first["total_guesses"] / 5


def test_solve_prints_a_table_and_the_totals(run, files):
    status, out, _ = run("solve", *files)
    assert status == 0
    assert out.splitlines()[2].split() == ["2", "5", "100.00%"]
    assert "Opens with BLIMP." in out


@pytest.mark.parametrize("mode", ["race", "duel"])
def test_openers_prints_what_the_server_replies(json_of, mode):
    reply = json_of(f"openers --language fr --mode {mode} --top 3")
    assert reply == {"openers": ranked_openers("fr", mode)[:3]}


def test_openers_lists_every_word_if_there_are_fewer_than_asked_for(run, files):
    status, out, _ = run("openers --mode duel --top 50", *files)
    assert status == 0
    assert out.splitlines()[7].split() == ["6", "BLIMP", "2.322", "0.00%"]


def test_endgame_values_every_candidate_and_one_pass_best_first(json_of):
    passing, *guesses = json_of("endgame crane CRATE grate crane")["moves"]

    assert (passing["kind"], passing["simple"], passing["perfect"]) == ("pass", 2 / 3, 1 / 2)
    assert guesses == [
        {"word": word, "kind": "guess", "simple": 1 / 3, "perfect": 1 / 3}
        for word in ("crane", "crate", "grate")
    ]


def test_endgame_takes_unlisted_words_and_omits_a_pass_if_there_is_none(json_of, files):
    moves = json_of("endgame bbbbb aaaaa", *files)["moves"]
    assert [(move["word"], move["perfect"]) for move in moves] == [("bbbbb", 0.5), ("aaaaa", 0.5)]


def test_endgame_folds_words_as_the_game_does(json_of):
    moves = json_of("endgame --language ko 사람 사랑")["moves"]
    assert {m["word"] for m in moves if m["kind"] == "guess"} == {"ㅅㅏㄹㅏㅁ", "ㅅㅏㄹㅏㅇ"}


def test_endgame_gives_only_perfect_above_a_hundred_candidates(json_of, english):
    moves = json_of("endgame", *english.answers[:101])["moves"]
    assert sum(move["kind"] == "guess" for move in moves) == 101
    assert {move["simple"] for move in moves} == {None}


def test_the_endgame_table_mentions_a_stronger_probe(run):
    _, out, _ = run("endgame burst crest crust first trust wrist")
    assert "Stronger still is" in out


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("endgame crane cat", "'cat' must have 5 letters, but has 3"),
        ("endgame cr4ne", "'cr4ne' has a character that is not a letter in English"),
        ("endgame crane --language ru", "not a letter in Русский"),
        ("endgame", "required: WORD"),
        ("openers --top 0", "'0' is not a whole number of 1 or more"),
        ("openers --language xx", "invalid choice: 'xx'"),
        ("solve --answers missing.txt", "missing.txt: No such file"),
    ],
)
def test_bad_input_is_named_and_exits_with_two(run, line, complaint):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert complaint in err


def test_a_bad_word_in_a_file_is_reported_with_its_line(run, tmp_path):
    (tmp_path / "words.txt").write_text("crane\ncat\n")
    status, _, err = run("openers --answers", tmp_path / "words.txt")
    assert status == 2
    assert "words.txt, line 2" in err


def test_the_command_line_starts_without_numpy():
    check = "import sys, wordduel_local.cli.main; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_letters_that_the_output_cannot_carry_are_escaped(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", output)
    assert main(["endgame", "--language", "ru", "актёр"]) == 0
    assert b"\\u0410\\u041a" in output.buffer.getvalue()


@pytest.mark.parametrize("command", ["openers", "solve"])
def test_skip_unusable_reads_a_hosts_list_and_names_what_it_left_out(run, files, command):
    clean = run(f"{command} --json", *files)[1]
    _, answers, _, guesses = files
    answers.write_text("Word,Hint\nbatch,bread\ncat,a\nlatch,b\nmatch,c\npatch,d\nwatch,e\n")
    guesses.write_text("1. blimp\n2. a\x1b[2Jb\n")
    status, out, err = run(f"{command} --json --skip-unusable", *files)
    assert (status, out) == (0, clean)
    assert err.splitlines() == [
        f"{answers}: left out: 'Word,Hint' looks like a title or a header",
        f"{answers}: left out: 'cat' makes 3 tiles, not 5",
        f"{answers}: left out: the columns or remarks beside the words",
        rf"{guesses}: left out: 'a\x1b[2Jb' has '\x1b', which is not a letter in English",
    ]


def test_skip_unusable_still_needs_one_usable_word(run, tmp_path):
    (tmp_path / "words.txt").write_text("cat\n")
    status, out, err = run("openers --skip-unusable --answers", tmp_path / "words.txt")
    assert (status, out) == (2, "")
    assert "words.txt: the file has no usable words" in err
