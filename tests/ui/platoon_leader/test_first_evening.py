"""The manual's walk, played from the page itself."""

import pytest

from docs.first_evening import PAGE, RECOVERY_CODE, passages, walk

TEXT = PAGE.read_text(encoding="utf-8")


def test_the_keys_lead_to_what_the_page_quotes_and_to_its_pictures():
    pictures = walk(TEXT)
    kept = PAGE.parent / "pictures"
    assert set(pictures) == {path.relative_to(kept).as_posix() for path in kept.glob("first-evening/*")}
    assert RECOVERY_CODE in pictures["first-evening/recovery-code.svg"]


def test_a_wrong_figure_on_the_page_is_caught():
    with pytest.raises(AssertionError, match="'15 CP left' is not on screen"):
        walk(TEXT.replace("**16 CP left**", "**15 CP left**"))


def test_every_step_has_a_picture_and_quotes_the_screen():
    for step in TEXT.split("\n## ")[1:]:
        parts = list(passages(step))
        assert any(part.picture for part in parts), step
        assert any(part.quotations for part in parts), step
