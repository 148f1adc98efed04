"""The Leader Table as 2.24 and 3.12 both use it."""

from plcompanion.campaign.modifiers import leader_modifiers
from plcompanion.campaign.questions.base import Option, Ticks
from plcompanion.campaign.questions.rolls import Outcome, Roll
from plcompanion.campaign.steps.step import Part
from plcompanion.campaign.view import View
from plcompanion.card.model import Nationality
from plcompanion.rules import tables
from plcompanion.rules.infantry import COMMISSAR_FOR
from plcompanion.rules.nations import leader_column
from plcompanion.rules.sides import Side
from plcompanion.rules.tables import LeaderColumn

LeaderRoll = Roll[str | None]


def leader_roll(
    view: View, side: Side, nationality: Nationality, scenario: int, key: str, subject: str, *, armor: bool = False
) -> LeaderRoll:
    column = LeaderColumn.ARMOR if armor else leader_column(nationality.nation)
    return Roll(
        key, subject, tables.LEADER[column], leader_modifiers(view, side, nationality, scenario, armor=armor), side
    )


def name_leaders(rolled: list[Outcome[str | None]], nationalities: list[Nationality]) -> Part[list[str]]:
    """Each roll's counter, or "" for no leader, once Russians have chosen their Commissars."""
    armor = tables.LEADER[LeaderColumn.ARMOR]
    names = [
        f"{each.result} armor leader" if each.result and each.roll.table is armor else each.result or ""
        for each in rolled
    ]
    offers = tuple(
        Option(str(place), f"{name} → {COMMISSAR_FOR[name].split()[0]}: {rolled[place].roll.subject}")
        for place, name in enumerate(names)
        if nationalities[place].commissars and name in COMMISSAR_FOR
    )
    if offers:
        text = "Tick each leader to be taken as a Commissar. They may not outnumber the other leaders (A25.22)."
        for place in map(int, (yield Ticks("commissars", text, offers))):
            names[place] = COMMISSAR_FOR[names[place]]
    return [name and f"{nationality.name} {name}" for name, nationality in zip(names, nationalities, strict=True)]
