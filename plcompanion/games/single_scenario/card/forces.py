"""One side's part of a scenario's card."""

import re
from collections.abc import Mapping

from plcompanion.asl.nations import Nation
from plcompanion.battle.state.turns import Arrival
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.games.single_scenario.card.model import SQUAD_LEADER, BalanceRule, Force, FortificationPrices
from plcompanion.games.single_scenario.card.values import ADDED_TURNS, MOST_TURNS, PRICES, nation_called
from plcompanion.games.small_game.card import SIDE_NAME
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.new_counters import described, read_new_counters
from plcompanion.tabletop.card.values import REMARK, TEXT, ValueForm, listed, number, optional, pick, whole, words

FORCE_KEYS = ("name", "counters", "new counters", "ELR", "SAN", "set-up", "fortifications", "balance")
_NATIONS = {nation.adjective: nation for nation in Nation}
_SQUAD_LEADER_SQUADS = tuple(
    described(name, {nation.adjective: nation}, "squad, elite")
    for nation, name in ((Nation.AMERICAN, "8-4-7"), (Nation.BRITISH, "6-3-8"))
)
"""Those that ASL no longer has."""
_POINTS = number(0, 999, (10, 30))


def read_force(entry: DocumentEntry, side: Side, names: Mapping[Side, str], game: str) -> Force:
    name = names[side]
    nations = _nations(entry, name)
    older = (counter for counter in _SQUAD_LEADER_SQUADS if game == SQUAD_LEADER and counter.nation in nations.values())
    return Force(
        name,
        nations,
        elr=entry["ELR"].figure(f"{name} ELR", optional(number(0, 5, (2, 4))), "none"),
        san=entry["SAN"].figure(f"{name} SAN", optional(number(0, 7, (2, 4))), "none"),
        set_up=entry["set-up"].figure(f"{name} set-up", REMARK, ""),
        shop=_shop(entry["fortifications"], name),
        balance=_balance(entry["balance"], name, names),
        own_counters=(*older, *read_new_counters(entry["new counters"], nations)),
    )


def read_arrivals(section: DocumentEntry, side: Side, name: str) -> list[Arrival]:
    arrivals = []
    for entry in section.children():
        text = entry.figure(f"{name} reinforcements, {entry.key}", TEXT)
        with entry.checking():
            if not (found := re.fullmatch(r"(?:turn )?([0-9]+)( or later)?", fold(entry.key))):
                raise BadInput(f"{entry.key!r} is not a turn: write 'turn 3', or 'turn 3 or later'.")
            arrivals.append(Arrival(side, whole(found[1], 1, MOST_TURNS), text, bool(found[2])))
    return arrivals


def _nations(entry: DocumentEntry, name: str) -> dict[str, Nation]:
    def parse(text: str) -> list[Nation]:
        return [pick(item, _NATIONS, "a set of counters") for item in listed(text)]

    nations = entry["counters"].figure(f"{name} counters", ValueForm(parse, [Nation.GERMAN]), "")
    if len(nations) > 1:
        return {nation.adjective: nation for nation in nations}
    if (nation := nations[0] if nations else nation_called(name)) is None and entry.node and name != SIDE_NAME.stand_in:
        hint = likely(name, _NATIONS, f"add 'counters:' and one of {', '.join(_NATIONS)}.")
        entry["name"].complain(f"The app has no {name} counters: {hint}")
    return {name: nation or Nation.GERMAN}


def _shop(section: DocumentEntry, name: str) -> FortificationPrices | None:
    if section.node is None:
        return None
    section.allow("points", "called", "prices", "at most", "enemy gets")
    unit = section["called"].value(words(20), "FPP")
    points = section["points"].figure(f"{name} {unit}", _POINTS)
    prices = section["prices"].figure(f"{name} prices", PRICES)
    limits = {fold(item): most for item, most in section["at most"].value(PRICES, "").items()}
    most = {item: limits[limit] for item in prices for limit in limits if limit in fold(item)}
    for named in limits if prices else ():
        if not any(named in fold(item) for item in prices):
            section["at most"].complain(f"{named!r} is not on the price list: {likely(named, prices)}")
    gift = section["enemy gets"].value(optional(ValueForm(_gift, ("", 1))), "none")
    return FortificationPrices(points, unit, prices, most, gift) if prices else None


def _gift(text: str) -> tuple[str, int]:
    if not (found := re.fullmatch(r"(?:an?|one|1) (.+) for each ([0-9]+)(?: .*)?", text, re.IGNORECASE)):
        raise BadInput(f"{text!r} is not a rate: write it like 'an entrenchment for each 2 points spent'.")
    return found[1], whole(found[2], 1, 999)


def _balance(entry: DocumentEntry, name: str, names: Mapping[Side, str]) -> BalanceRule | None:
    """A sentence, or a section if it changes something that the app keeps."""
    if not isinstance(entry.node, dict):
        return BalanceRule(entry.figure(f"{name} balance", TEXT)) if entry.node else None
    keys = {side: f"{named} reinforcements" for side, named in names.items()}
    entry.allow("rule", "turns", "points", *keys.values())
    turn = ValueForm(lambda text: whole(fold(text).removeprefix("turn "), 1, MOST_TURNS), 1)
    return BalanceRule(
        entry["rule"].figure(f"{name} balance", TEXT),
        entry["turns"].value(ADDED_TURNS, "0"),
        entry["points"].value(optional(_POINTS), "none"),
        {side: entry[key].value(turn) for side, key in keys.items() if entry[key].node},
    )
