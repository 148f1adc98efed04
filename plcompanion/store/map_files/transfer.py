"""Writing a campaign's map and position to a map file, and reading one into it."""

from collections.abc import Iterable
from pathlib import Path

from plcompanion.asl.counters import Counter
from plcompanion.asl.map.layout import find_hex
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.terrain.rivers import with_rivers
from plcompanion.battle.map.facts import MapLaid, TerrainChanged
from plcompanion.battle.position.model import Position
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.position.importing import import_stacks
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.store.disk.new_file import write_new
from plcompanion.store.map_files.file import map_text, read_map
from plcompanion.tabletop.own_figures.facts import CounterDescribed

_OTHER_HOUSE_RULE = (
    "The position was read. The file and this campaign differ on whether all of No Man's Land blocks a line (1.2), "
    "and the map keeps to what you agreed for the campaign."
)


def write_from(view: View, path: Path) -> str:
    """Returns what to tell the players. `view` is the public one."""
    front, public = current_front(view), view.public
    assert front
    plan = front.layout.plan
    changes, house_rules = front.terrain.changes_made, view.agreement.house_rules
    write_new(path, map_text(plan, public.control, house_rules, public.position, view.catalogues, changes))
    strays = _off_the_boards(public.position, plan)
    return f"Written to {path}" + (f"\nNot on these boards, and so written as comments: {strays}." if strays else "")


def read_into(campaign: Campaign, path: Path) -> str:
    """One undo takes it all back. Returns anything that the players should be told."""
    view = campaign.public_view
    plan, control, house_rules, units, terrain = read_map(path, view.catalogues, lambda _: view.map_terrain().boards)
    by_card = (*view.card.terrain.changes, *view.card.terrain.theatre_changes)
    changes = tuple(change for change in terrain.changes if change not in by_card) or view.public.terrain_changes
    facts: list[PublicFact] = [MapLaid(with_rivers(plan, view.map_terrain(changes)), control)]
    if changes != view.public.terrain_changes:
        facts.append(TerrainChanged(changes, "The terrain changes were read from a map file."))
    if units:
        _describe(campaign, units.described)
        facts += import_stacks(campaign.public_view, units.lines, "The position was read from a map file.")
    campaign.public_seat.record(*facts)
    remarks = []
    if (HouseRule.CLUSTERS_BLOCK in house_rules) != campaign.public_view.adopts(HouseRule.CLUSTERS_BLOCK):
        remarks.append(_OTHER_HOUSE_RULE)
    if strays := _off_the_boards(campaign.public.position, plan):
        remarks.append(f"These stacks were kept, but are not on the file's boards: {strays}. Move them, or undo.")
    return "\n".join(remarks)


def _describe(campaign: Campaign, counters: Iterable[Counter]) -> None:
    """Undo leaves these, as it does any counter that the players describe."""
    known = {
        (counter.nation, counter.name) for side in campaign.card.sides.values() for counter in side.catalogue.counters
    }
    for counter in counters:
        if (counter.nation, counter.name) not in known:
            campaign.public_seat.learn(CounterDescribed(counter))


def _off_the_boards(position: Position, plan: MapPlan) -> str:
    hexes = dict.fromkeys(piece.location.hex for piece in position.pieces.values())
    hexes |= dict.fromkeys(marker.location.hex for marker in position.markers)
    return ", ".join(name for name in hexes if find_hex(plan, name) is None)
