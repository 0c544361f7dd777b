"""The manual keeps up with the product."""

import re

import pytest

from tools.manual.pages import pages

from .platforms import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_generated_pages_are_current():
    stale = [name for name, text in pages().items() if (DOCS / name).read_text("utf-8") != text]
    assert stale == [], "run python3 tools/dev.py manual"


@pytest.mark.parametrize("guide", ["guide.md", "guide.tr.md"])
def test_the_guide_shows_every_light(guide):
    text = (DOCS / "play" / guide).read_text("utf-8")
    assert [name for name in pages() if name.endswith(".svg") and name not in text] == []


@pytest.mark.parametrize("card", ["card.pdf", "card.tr.pdf"])
def test_the_card_is_one_page(card):
    assert len(re.findall(rb"/Type /Page\b", (DOCS / "play" / card).read_bytes())) == 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
