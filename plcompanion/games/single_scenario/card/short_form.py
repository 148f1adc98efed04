"""The short form that starts a scenario with no card file. It writes the card that the save then holds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold
from plcompanion.engine.basics.text import NAME_LENGTH
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, pick, required, whole_number
from plcompanion.games.single_scenario.card.agreement import sides_field
from plcompanion.games.single_scenario.card.model import ASL, SQUAD_LEADER
from plcompanion.games.single_scenario.card.values import (
    MOST_TURNS,
    board_names,
    end_numbers,
    nation_called,
    player_turns,
    priced,
)
from plcompanion.tabletop.card.document import LONGEST_TEXT, Node, write_document
from plcompanion.tabletop.state.agreement import secrets_field

_ORDER = {"Allied": Side.ALLIED, "Axis": Side.AXIS}
_AXIS = (Nation.GERMAN, Nation.ITALIAN, Nation.FINNISH, Nation.JAPANESE)
_OPTIONAL = ("boards", "game end", "victory")


def short_form() -> Form:
    def needed(key: str, label: str, hint: str, longest: int = 20) -> Field:
        return required(key, label, f"Give the scenario's {label.lower()}.", hint=hint, longest=longest)

    fields = [
        needed("name", "Title", "", NAME_LENGTH),
        replace(needed("allied name", "Allied side", "Such as Russian or American."), parse=_side_name),
        replace(needed("axis name", "Axis side", "Such as German or Japanese."), parse=_side_name),
        _checked("turns", "Turns", player_turns, "Such as 7, or 6.5.", extra=False),
        pick("sets up first", "Sets up first", _ORDER, hint="Left and right change it."),
        pick("second", "Moves first", {"the other side": True, "the same side": False}),
        pick("game", "Rules", {ASL: ASL, SQUAD_LEADER: SQUAD_LEADER}, extra=True, heading="If you like"),
        _checked("boards", "Boards", board_names, "Such as 4, 16. How they lie is asked on the Map tab."),
        Field("victory", "Victory conditions", extra=True, longest=LONGEST_TEXT),
        _checked("game end", "Game-end dr", end_numbers, "Each turn and what ends play after it: 6 on 1-2, 7 on 1-4."),
        sides_field(),
        secrets_field(),
        *(field for side in SIDES for field in _side_fields(side)),
    ]
    return Form("scenario", "", tuple(fields), "Start", _summary)


def _side_name(text: str) -> str:
    """The app writes "the German side", so "Germans" loses its s."""
    if not text:
        raise BadInput("Name this side.")
    return text[:-1] if fold(text) in (f"{fold(nation.adjective)}s" for nation in Nation) else text


def card_text(values: Values) -> str:
    first = values["sets up first"]
    card: dict[str, Node] = {
        "id": "-".join(re.findall("[a-z0-9]+", fold(values["name"]))) or "scenario",
        "title": values["name"],
        "game": values["game"],
        "turns": values["turns"],
        "sets up first": first.value,
        "moves first": (first.enemy if values["second"] else first).value,
        **{key: values[key] for key in _OPTIONAL if values[key]},
    }
    return write_document(card | {side.value: _side(values, side) for side in SIDES})


def _side_fields(side: Side) -> Iterator[Field]:
    def figure(key: str, highest: int, **more: Any) -> Field:
        return _checked(f"{side} {key}", key, lambda text: whole_number(text, key, 0, highest), "", **more)

    nations = {"by its name": None} | {
        nation.adjective: nation
        for nation in sorted(Nation, key=lambda nation: (nation in _AXIS) != (side is Side.AXIS))
    }
    yield Field(side, "Player", extra=True, longest=NAME_LENGTH, heading=f"The {side.title()} side")
    yield pick(f"{side} counters", "Counters", nations, extra=True)
    yield figure("ELR", 5)
    yield figure("SAN", 7)
    hint = "Each turn and what enters: turn 3 two tanks; turn 5 a platoon on the east edge."
    yield _checked(f"{side} reinforcements", "Reinforcements", _arrivals, hint)
    yield figure("FPP", 999)
    yield _checked(f"{side} prices", "Prices in FPP", priced, "What it may buy in secret: Foxhole 1, Trench 4.")


def _checked(key: str, label: str, check: Callable[[str], object], hint: str, *, extra: bool = True) -> Field:
    """Its value stays text, for the card."""

    def parse(text: str) -> str:
        if not (text or extra):
            raise BadInput(f"Give the number of {label.lower()}.")
        if text:
            check(text)
        return text

    return Field(key, label, parse, Typing.WORDS, hint=hint, extra=extra, longest=LONGEST_TEXT)


def _arrivals(text: str) -> dict[str, Node]:
    arrivals: dict[str, Node] = {}
    for item in filter(None, re.split(r"\s*;\s*|[,.]\s*(?=(?:turn |t)[0-9])", text, flags=re.IGNORECASE)):
        found = re.fullmatch(r"(?:turn ?|t)?([0-9]+)(\+| or later)?[ :,=-]+(.+)", item, re.IGNORECASE)
        if not found:
            raise BadInput(f"{item!r} does not begin with its turn: write it like turn 3 two tanks.")
        key = f"turn {whole_number(found[1], 'The turn', 1, MOST_TURNS)}{' or later' if found[2] else ''}"
        arrivals[key] = f"{arrivals[key]}; {found[3]}" if key in arrivals else found[3]
    return arrivals


def _nation(values: Values, side: Side) -> Nation:
    name = values[f"{side} name"]
    if nation := values[f"{side} counters"] or nation_called(name):
        return Nation(nation)
    raise BadField(f"{side} counters", f"The app has no {name} counters. Choose the nearest with the right arrow.")


def _side(values: Values, side: Side) -> Node:
    part: dict[str, Node] = {"name": values[f"{side} name"], "counters": _nation(values, side).adjective}
    part |= {key: values[f"{side} {key}"] for key in ("ELR", "SAN") if values[f"{side} {key}"]}
    if arrivals := _arrivals(values[f"{side} reinforcements"]):
        part["reinforcements"] = arrivals
    points, prices = values[f"{side} FPP"], values[f"{side} prices"]
    if bool(points) != bool(prices):
        raise BadField(f"{side} {'prices' if points else 'FPP'}", "Give both the FPP and the prices, or neither.")
    if points:
        part["fortifications"] = {"points": points, "prices": prices}
    return part


def _summary(values: Values) -> str:
    names = {side: values[f"{side} name"] for side in SIDES}
    for side in SIDES:
        if fold(names[side]) in (fold(names[side.enemy]), side.enemy):
            raise BadField(f"{side} name", "The two sides need different names.")
        _side(values, side)
    first = values["sets up first"]
    mover = first.enemy if values["second"] else first
    return f"The {names[first]} side sets up first, and the {names[mover]} side moves first."
