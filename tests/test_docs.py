import re

import pytest

from scripts.write_reference import DOCS, pages

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


@pytest.mark.parametrize("name", pages())
def test_the_reference_pages_match_the_code(name):
    written = (DOCS / name).read_text(encoding="utf-8")
    assert written == pages()[name], "run: python -m scripts.write_reference"


def links_of(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    return {(page.parent / target).resolve() for target in targets}


def test_no_link_is_broken():
    assert [link for page in PAGES for link in links_of(page) if not link.exists()] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - links_of(PAGES[0]) == set()
