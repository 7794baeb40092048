import hashlib
import io
import subprocess
import tarfile
from pathlib import Path

import pytest

from builder import sources
from builder.corrections import Candidates, Corrections, Lists
from builder.sources import DebianPackage, SourceError
from wordduel_words import WordFileError, load
from wordduel_words.word_files import read_words

WORDLISTS = Path(__file__).parents[2] / "wordlists"


def corrections(folder, **files):
    for name, words in files.items():
        (folder / f"{name.replace('_', '-')}.txt").write_text("\n".join(words.split()), "utf-8")
    return Corrections(folder, load("fr"))


def test_only_words_that_fill_a_row_and_are_not_names_or_slurs_are_kept(tmp_path):
    candidates = Candidates(["cœur", "Paris", "chat"], ["allés", "nigga", "d'eau", "maison"])
    assert corrections(tmp_path).apply(candidates) == Lists({"cœur"}, {"coeur", "alles"}, {"allés"})


def test_the_best_spelling_wins_unless_the_allow_list_has_another(tmp_path):
    candidates = Candidates(["péché", "pêche", "marié", "marie"], [])
    lists = corrections(tmp_path, allowed_answers="pêche").apply(candidates)
    assert lists.answers == {"pêche", "marié"}


def test_the_block_and_allow_lists_have_the_last_word(tmp_path):
    lists = corrections(
        tmp_path, blocked_answers="merde", blocked_guesses="alain", allowed_guesses="émoji"
    )
    candidates = Candidates(["merde", "alain", "table"], ["alain"])
    assert lists.apply(candidates) == Lists({"table"}, {"table", "merde", "emoji"}, {"émoji"})


def test_an_unpresentable_word_is_accepted_but_never_hidden(tmp_path):
    candidates = Candidates(["merde", "chier", "table", "queue"], [], ["chier", "queue", "foutu"])
    lists = corrections(tmp_path, blocked_presentable="merde", allowed_answers="queue")
    assert lists.apply(candidates) == Lists(
        {"table", "queue"}, {"merde", "chier", "table", "queue"}, set(), {"merde", "chier"}
    )


@pytest.mark.parametrize("blocked", ["blocked_answers", "blocked_presentable", "blocked_guesses"])
def test_a_word_both_blocked_and_allowed_stops_the_build(tmp_path, blocked):
    with pytest.raises(WordFileError, match="both blocked and allowed: table"):
        corrections(tmp_path, allowed_answers="table", **{blocked: "table"})


@pytest.mark.parametrize(
    "path",
    sorted(WORDLISTS.glob("recipes/*/*ed-*.txt")),
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_the_committed_lists_follow_their_corrections(path):
    language = load(path.parent.name)
    verdict, which = path.stem.split("-")
    corrected, shipped = read_words(path, language).keys(), set(getattr(language, which))
    assert (corrected - shipped if verdict == "allowed" else corrected & shipped) == set()


@pytest.fixture
def mirrored_package(tmp_path, monkeypatch):
    """A package in a mirror on disk, on a machine without apt."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as archive:
        entry = tarfile.TarInfo("./usr/words")
        entry.size = 5
        archive.addfile(entry, io.BytesIO(b"crane"))
    package = b"!<arch>\n"
    for name, member in [("control.tar.xz", b"odd"), ("data.tar.xz", data.getvalue())]:
        package += f"{name:48}{len(member):<10}`\n".encode() + member + b"\n" * (len(member) % 2)
    (tmp_path / "words.deb").write_bytes(package)
    monkeypatch.setattr(sources, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DEBIAN_MIRROR", f"{(tmp_path / 'gone').as_uri()} {tmp_path.as_uri()}")
    return DebianPackage("words", "1", "words.deb", hashlib.sha256(package).hexdigest())


def test_a_package_is_fetched_once_from_the_first_mirror_that_has_it(mirrored_package, tmp_path):
    mirrored_package.unpacked()
    (tmp_path / "words.deb").unlink()
    assert (mirrored_package.unpacked() / "usr/words").read_text() == "crane"


def test_a_package_that_has_changed_is_refused(mirrored_package, tmp_path):
    (tmp_path / "words.deb").write_bytes(b"something else")
    with pytest.raises(SourceError, match="pinned SHA-256"):
        mirrored_package.unpacked()


def test_a_package_that_no_mirror_has_is_named(mirrored_package, tmp_path):
    (tmp_path / "words.deb").unlink()
    with pytest.raises(SourceError, match="Cannot fetch words"):
        mirrored_package.unpacked()


def test_building_an_unknown_language_is_a_usage_error():
    result = subprocess.run([WORDLISTS / "build.sh", "xx"], capture_output=True, text=True)
    assert result.returncode == 2
    assert "no recipe for 'xx'" in result.stderr
