import pytest

from plcompanion.asl.months import month_words, read_months
from plcompanion.engine.basics.errors import BadInput


@pytest.mark.parametrize(
    ("text", "months", "words"),
    [
        ("April", (4,), "Apr"),
        ("Dec. - Mar", (1, 2, 3, 12), "Dec-Mar"),
        ("may to sept and nov", (5, 6, 7, 8, 9, 11), "May-Sep, Nov"),
        ("Jan, Nov/Dec", (1, 11, 12), "Nov-Jan"),
        ("always", tuple(range(1, 13)), "all year"),
    ],
)
def test_months_are_read_and_written_as_runs_that_may_cross_the_new_year(text, months, words):
    assert (read_months(text), month_words(months)) == (months, words)


@pytest.mark.parametrize("text", ["", "Ma", "Smarch", "Jan-Feb-Mar", "Jan-"])
def test_anything_else_is_refused(text):
    with pytest.raises(BadInput, match="not a month"):
        read_months(text)
