"""A hidden record that is written as a stack, in a game that keeps no list of a side's counters."""

import re
from collections import Counter as Tally
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from plcompanion.battle.hidden.place import SecretPlace, read_place
from plcompanion.battle.hidden.works import FieldWork, read_works, take, works_words
from plcompanion.battle.position.editing import stack_understood
from plcompanion.battle.position.markers import marker_words
from plcompanion.battle.position.text import WrittenLine
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.forms import BadField

_HIDDEN = re.compile(r"\(?\b(?:hip|hidden)\b\)?", re.IGNORECASE)
_NO_COUNTER = re.compile(r"(?<![^,])[^,\[\]]*(?:observer|bore[- ]?sight|registered)[^,\[\]]*(?![^,])", re.IGNORECASE)
"""What is hidden and has no counter of its own needs no square brackets."""


@immutable
class HiddenStack:
    place: SecretPlace
    line: WrittenLine
    words: str
    """As it was understood."""

    @property
    def works(self) -> list[FieldWork]:
        return [work for kind, detail in self.line.stack.markers for work in _works_in(marker_words(kind, detail))]


def read_hidden_stack(view: BattleView, what: str, where: str) -> HiddenStack:
    """Raises BadField."""
    setting = view.stack_setting()
    try:
        place = read_place(view, where)
    except BadInput as error:
        raise BadField("where", str(error)) from error
    # Blanks of the same length keep any doubt that is raised in its place in the text.
    text = _HIDDEN.sub(lambda found: " " * len(found[0]), what)
    try:
        stack = setting.stack(_NO_COUNTER.sub(lambda found: f"[{found[0].strip()}]", text), view.side)
    except BadInput as error:
        raise BadField("what", str(error)) from error
    words = stack_understood(setting, view.side, place.location, stack)
    if not words:
        raise BadField("what", "Say what is there, or empty both fields.")
    return HiddenStack(place, WrittenLine(view.side, place.location, stack), words)


def stack_if_any(view: BattleView, what: str, where: str) -> HiddenStack | None:
    """A note, or a record that was written before they were checked, may be in the player's own words."""
    with suppress(BadInput):
        return read_hidden_stack(view, what, where) if where else None
    return None


def beyond_purchases(
    works: Sequence[FieldWork], placed: Iterable[FieldWork], prices: Iterable[str], bought: Mapping[str, int]
) -> str:
    """Why these are too many. Only what is on the price list is counted, since the app has no order of battle."""
    for_sale = {item: sold[0] for item in prices if (sold := _works_in(item) or _works_in(f"1 {item}"))}
    pool = Tally[FieldWork]()
    for item, work in for_sale.items():
        pool[work] += bought.get(item, 0)
    for work in placed:
        take(pool, work)
    kinds = {work.kind for work in for_sale.values()}
    lacking = [work for work in works if work.kind in kinds and not take(pool, work)]
    return f"That is {works_words(lacking)} more than you bought." if lacking else ""


def _works_in(text: str) -> list[FieldWork]:
    with suppress(BadInput):
        return read_works(text.replace("(", "").replace(")", ""))
    return []
