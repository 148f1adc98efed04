"""The Leader Table as 2.24 and 3.12 both use it."""

from plcompanion.asl.counters import Kind
from plcompanion.asl.infantry import COMMISSAR_FOR
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.questions.forms import Form, number
from plcompanion.engine.questions.rolls import Outcome, Roll
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.card.model import Nationality
from plcompanion.games.platoon_leader.state.forces import LOST
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.tables.leader_columns import leader_column
from plcompanion.games.platoon_leader.tables.reph import LeaderColumn
from plcompanion.games.platoon_leader.view.modifiers import leader_modifiers
from plcompanion.games.platoon_leader.view.views import SideView, View

LeaderRoll = Roll[str | None]


def leader_roll(
    view: View, side: Side, nationality: Nationality, scenario: int, key: str, subject: str, *, armor: bool = False
) -> LeaderRoll:
    column = LeaderColumn.ARMOR if armor else leader_column(nationality.nation)
    return Roll(
        key, subject, tables.LEADER[column], leader_modifiers(view, side, nationality, scenario, armor=armor), side
    )


def name_leaders(view: View, rolled: list[Outcome[str | None]], nationalities: list[Nationality]) -> Part[list[str]]:
    """Each roll's counter, or "" for no leader, once Russians have chosen their Commissars."""
    armor = tables.LEADER[LeaderColumn.ARMOR]
    names = [
        f"{outcome.result} armor leader" if outcome.result and outcome.roll.table is armor else outcome.result or ""
        for outcome in rolled
    ]
    offers = tuple(
        Option(str(place), f"{name} → {COMMISSAR_FOR[name].split()[0]}: {rolled[place].roll.subject}")
        for place, name in enumerate(names)
        if nationalities[place].commissars and name in COMMISSAR_FOR
    )
    if offers:
        theirs = (name for name, nationality in zip(names, nationalities, strict=True) if nationality.commissars)
        new_leaders = sum(bool(name) and "armor" not in name for name in theirs)
        for place in map(int, (yield from _choose_commissars(view, offers, new_leaders))):
            names[place] = COMMISSAR_FOR[names[place]]
    return [name and f"{nationality.name} {name}" for name, nationality in zip(names, nationalities, strict=True)]


def _choose_commissars(view: View, offers: tuple[Option, ...], new_leaders: int) -> Part[tuple[str, ...]]:
    """A side's own list knows its other leaders. The public record does not, so the players are asked."""

    def too_many(taken: int, commissars: int, leaders: int) -> str:
        commissars, leaders = commissars + taken, leaders + new_leaders - taken
        if not taken or commissars <= leaders:
            return ""
        return f"That makes {counted(commissars, 'Commissar')} to {counted(leaders, 'other leader')} (A25.22)."

    text = "Tick each leader to be taken as a Commissar. They may not outnumber the other leaders (A25.22)."
    if isinstance(view, SideView):
        living = (unit.label for unit in view.secrets.forces.units.values() if unit.box not in LOST)
        kinds = [counter.kind for counter in view.counters(view.side, living)]
        held = kinds.count(Kind.COMMISSAR), kinds.count(Kind.LEADER)
        return tuple((yield Ticks("commissars", text, offers, forbids=lambda ticked: too_many(len(ticked), *held))))
    chosen: tuple[str, ...] = yield Ticks("commissars", text, offers)
    if too_many(len(chosen), 0, 0):
        fields = (number("commissars", "Commissars", "", 0, 99), number("leaders", "Other leaders", "", 0, 99))
        text = "How many does the side have already, on the map and off it? Press u to choose fewer Commissars."
        yield Form("held", text, fields, forbids=lambda had: too_many(len(chosen), had["commissars"], had["leaders"]))
    return chosen
