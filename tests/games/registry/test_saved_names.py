"""A save keeps its card's text, which was accepted under looser readings of a counter's name."""

import pytest

from plcompanion.engine.basics.sides import Side
from plcompanion.games.registry.card_file import CardFile
from plcompanion.tabletop.card.problems import CardError
from tests.games.registry.samples import text_of

TEXT = text_of("sunrise-bridge")


@pytest.mark.parametrize(
    ("contents", "kept"), [("3x Sherman V, 2x Cromwell", ["Sherman VC(a)"] * 3), ("Matilda I", ["Matilda II"])]
)
def test_a_name_that_a_new_card_may_not_use_does_not_keep_a_save_from_opening(contents, kept):
    row = next(line for line in TEXT.splitlines() if line.strip().startswith("A1:"))
    name, _, *figures = row.split("|")
    text = TEXT.replace(row, "|".join((name, f" {contents} ", *figures)))
    with pytest.raises(CardError):
        CardFile.parse(text, "new")
    group = CardFile.parse(text, "saved", saved=True).build().sides[Side.ALLIED].group("A1")
    assert [counter.name for counter in group.counters] == kept
