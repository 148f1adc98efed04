"""The victory conditions, and the figures from which the app can tell who met them."""

import re
from collections.abc import Mapping
from functools import partial

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.card.model import Count, Victory
from plcompanion.games.platoon_leader.card.reader.timing import Calendar
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import (
    NOTHING,
    REMARK,
    TEXT,
    YES_OR_NO,
    ValueForm,
    listed,
    pick,
    whole,
)

_A_SIDE = "a side of this card"


def read_victory(section: DocumentEntry, names: Mapping[str, Side], calendar: Calendar) -> Victory:
    section.allow("campaign", "initial scenario", "sudden win", "by holding", "CVP ratio", "otherwise", "counts", "TVP")
    sides: ValueForm[tuple[Side, ...]] = ValueForm(
        lambda text: tuple(dict.fromkeys(pick(name, names, _A_SIDE) for name in listed(text))), ()
    )
    campaign = section["campaign"].figure("Campaign victory", TEXT)
    initial = section["initial scenario"].figure("Initial Scenario victory", REMARK, "")
    sudden = section["sudden win"].figure("Can win after any scenario", sides, "none")
    ratio_form: ValueForm[tuple[int | None, tuple[Side, ...]]] = ValueForm(
        partial(_ratio, names), (2, SIDES), lambda rng: "2"
    )
    ratio, ratio_sides = section["CVP ratio"].figure("Initial Scenario CVP ratio", ratio_form, "none")
    otherwise_form = ValueForm(partial(_otherwise, names), None)
    return Victory(
        campaign=campaign,
        initial=initial,
        sudden=sudden,
        cvp_ratio=ratio,
        ratio_sides=ratio_sides,
        otherwise=section["otherwise"].figure("Initial Scenario winner otherwise", otherwise_form, ""),
        counts=tuple(
            entry.figure(
                capitalised(entry.key),
                ValueForm(partial(_count, entry.key, names, calendar), Count(Side.ALLIED, ""), lambda rng: "Allied"),
            )
            for entry in section["counts"].children()
        ),
        objective=section["by holding"].figure("Sudden win by holding", REMARK, ""),
        tvp=section["TVP"].value(YES_OR_NO, "no"),
    )


def _ratio(names: Mapping[str, Side], text: str) -> tuple[int | None, tuple[Side, ...]]:
    """ "2" is for either side, and "Finnish 2" for one."""
    if fold(text) in NOTHING:
        return None, SIDES
    name, _, figure = fold(text).rpartition(" ")
    if not any(map(str.isalpha, name)):
        return whole(text, 1, 9), SIDES
    return whole(figure, 1, 9), (pick(name, names, _A_SIDE),)


def _otherwise(names: Mapping[str, Side], text: str) -> tuple[Side, ...] | None:
    winners = {name: (side,) for name, side in names.items()}
    return None if fold(text) in NOTHING else pick(text, {**winners, "nobody": ()}, f"{_A_SIDE}, or nobody")


def _count(what: str, names: Mapping[str, Side], calendar: Calendar, text: str) -> Count:
    when, rest = calendar.opening(fold(text))
    found = re.fullmatch(r"(?P<side>.+?)(?: (?:needs?|(?P<wins>wins? with)) (?P<needed>\S+))?(?P<all> in all)?", rest)
    if not found or when.night is not None or when.after or when.until:
        raise BadInput(f"{text!r} is not a count: write it like 'in scenario 1, German needs 6'.")
    needed = whole(found["needed"], 1, 9999) if found["needed"] else None
    side = pick(found["side"], names, _A_SIDE)
    return Count(side, what, needed, bool(found["all"]), when.scenarios, bool(found["wins"]))
