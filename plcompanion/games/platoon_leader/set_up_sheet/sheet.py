"""A campaign's set-up sheet."""

from collections.abc import Sequence

from plcompanion.asl.reader.wording import written
from plcompanion.battle.forms.set_up_sheet import SecretStacks, SetUpSheet, SheetLine, laid_out_again
from plcompanion.games.platoon_leader.set_up_sheet.secrets import secret_stacks, secret_units
from plcompanion.games.platoon_leader.set_up_sheet.state import state_of_play
from plcompanion.games.platoon_leader.view.views import SideView, View


def set_up_sheet(view: View, records: Sequence[SideView] = ()) -> SetUpSheet:
    """`records` are the sides whose secrets it adds. Nothing secret is taken from `view`."""
    return laid_out_again(view, state_of_play(view), {own.side: _secrets_of(own) for own in records})


def _secrets_of(own: SideView) -> SecretStacks:
    lines = [SheetLine(own.side, at.hex, at.level, words, secret=True) for at, words in secret_stacks(own)]
    catalogue = own.own.catalogue
    return SecretStacks(lines, written(catalogue, catalogue.in_order(unit.label for unit in secret_units(own))))


def own_stacks(view: SideView) -> dict[str, str]:
    """All that one side has in each Location, seen or hidden, in map order."""
    own = (line for line in set_up_sheet(view, [view]).lines if line.side is view.side)
    stacks: dict[str, list[str]] = {}
    for line in sorted(own, key=lambda line: line.location.map_order):
        stacks.setdefault(str(line.location), []).append(line.counters)
    return {name: ", ".join(words) for name, words in stacks.items()}
