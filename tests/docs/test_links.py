"""Every relative link in the Markdown files leads to a file, and to a heading if it names one."""

import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted(
    [
        *ROOT.glob("*.md"),
        *ROOT.glob("[!.]*/*.md"),
        *ROOT.glob("docs/*/**/*.md"),
        *ROOT.glob("sdk/[cp]*/README.md"),
    ]
)


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them: a repeated heading gets a number."""
    seen = Counter()
    for heading in re.findall(r"(?m)^#+ (.*)", prose(page)):
        anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def broken_links(page):
    for link in dict.fromkeys(re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `title`, here\n```sh\n# comment\n```\n"
        "[a](#a-title-here) [b](https://example.com) [c](page.md#comment) [d](gone.md)"
    )
    assert list(broken_links(page)) == ["page.md#comment", "gone.md"]


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    for page in ROOT.glob("docs/**/*.md"):
        assert f"]({page.relative_to(ROOT).as_posix()})" in readme
