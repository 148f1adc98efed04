"""Cards for the tests to read and to damage."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.library import bundled_cards, find_card
from plcompanion.tabletop.card.problems import CardError

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")
(TINY,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def text_of(card_id):
    return (ROOT / "cards" / f"{card_id}.yaml").read_text(encoding="utf-8")


@cache
def bundled(card_id, variant=""):
    file = find_card(card_id)
    return file.build(variant, file.plausible(variant, Random(0)))


def edited(old, new, text=TINY):
    assert old in text
    return text.replace(old, new, 1)


def tiny(old="", new=""):
    return CardFile.parse(edited(old, new), "tiny.yaml").build()


def problems_in(data):
    with pytest.raises(CardError) as caught:
        CardFile.parse(data, "tiny.yaml")
    return caught.value.problems


def line_of(text, piece):
    return text[: text.index(piece)].count("\n") + 1


def campaign_cards():
    return [path for path in bundled_cards() if "\ngame:" not in path.read_text(encoding="utf-8")]
