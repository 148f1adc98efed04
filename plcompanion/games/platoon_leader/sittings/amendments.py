"""What a side changed behind the screen. Both players hear how many at 3.17, and which when the campaign ends."""

from collections.abc import Iterable

from plcompanion.games.platoon_leader.shops.rg_shop import basket
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.amendments import Amendment, all_amendments, own_amendments


def amendments(view: SideView, scenario: int) -> list[str]:
    final, throws = basket(view, scenario), view.journal.dice[scenario].values()
    stakes = dict.fromkeys(seen.stake for sightings in throws for seen in sightings)
    changed = (stake for stake in stakes if stake and stake != final)
    seen_too_soon = (f"Saw the dice for {stake.words}, then bought {final.words}." for stake in changed)
    return [*own_amendments(view, scenario), *seen_too_soon]


def campaign_amendments(view: View, records: Iterable[SideView]) -> list[Amendment]:
    return all_amendments(view, records, amendments)
