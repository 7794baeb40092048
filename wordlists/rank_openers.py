"""Ranks each language's openers for both modes, and saves them beside its word lists."""

import argparse
import json
from pathlib import Path
from typing import get_args

import wordduel_words
from wordduel.game.modes import ModeName
from wordduel.solver.openers import rank_openers
from wordduel_words import Language
from wordduel_words.openers import FILE_NAME, fingerprint

OPENERS_SHIPPED = 100
PACKAGE = Path(__file__).parent / "wordduel_words"


def ranking_text(language: Language) -> str:
    """JSON with one opener a line, so that a change reads well as a diff."""
    fields = [f'"lists_sha256": "{fingerprint(language)}"']
    for mode in get_args(ModeName):
        openers = rank_openers(language, mode, OPENERS_SHIPPED)
        lines = ",\n".join(json.dumps(opener, ensure_ascii=False) for opener in openers)
        fields.append(f'"{mode}": [\n{lines}\n]')
    return "{\n" + ",\n".join(fields) + "\n}\n"


def main() -> None:
    known = wordduel_words.codes()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="languages (default: all)")
    codes = parser.parse_args().codes or known
    if unknown := [code for code in codes if code not in known]:
        parser.error(f"no language {unknown[0]!r}: choose from {', '.join(known)}")
    for code in codes:
        path = PACKAGE / code / FILE_NAME
        path.write_text(ranking_text(wordduel_words.load(code)), encoding="utf-8", newline="\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
