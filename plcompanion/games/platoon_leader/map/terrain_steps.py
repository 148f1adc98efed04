"""The players' own changes to the terrain: overlays that the app lacks, and hexes that they add or strike."""

from collections.abc import Iterator

from plcompanion.asl.map import summary
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.terrain.laid import lay_terrain
from plcompanion.battle.map.facts import ControlMarked, TerrainChanged
from plcompanion.battle.map.laying import rivers_following
from plcompanion.battle.map.terrain import CHANGE_TERRAIN, ask_terrain_changes
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.forms import Values
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.front.strategic import StrategicTerrain, strategic_terrain
from plcompanion.games.platoon_leader.map.current_front import current_front, front_of
from plcompanion.games.platoon_leader.map.marking import explains_strategic_terrain
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View


@step(CHANGE_TERRAIN, "Change the terrain", on_demand=True, applies=lambda view: view.public.plan is not None)
@explains_strategic_terrain
def change_terrain(view: View) -> Script:
    """VASL's boards are the bare printed ones, without overlays. Write a sentence for each change, with semicolons
    between them.

    11F4, 11G5 are graveyard; 12Q3-R5 is building; 43W4 has a bridge; 6N3 is open; 36DD8 is woods at level 2; 40Q1 is
    Strategic; 2C5 is not Strategic; grain on board 11 is brush; bridges do not exist; olive groves count as woods.
    """
    front = current_front(view)
    assert front

    def preview(values: Values) -> str:
        old, new = front.by_terrain.hexes, _strategic_after(view, front, values["changes"]).hexes
        changed = {"Now Strategic": new - old, "No longer Strategic": old - new}
        named = {words: [front.layout.name(place) for place in sorted(area)] for words, area in changed.items() if area}
        return " ".join(f"{words}, {summary.hexes_summary(names)}." for words, names in named.items())

    from_card = "; ".join(view.card.terrain.changes) if view.public.boards_read else ""
    hint = "11F4, 11G5 are graveyard; 43W4 has a bridge; 2C5 is not Strategic"
    text = from_card and f"Done already, by the card: {from_card}."
    changed = yield from ask_terrain_changes(view, text, hint, preview)
    yield from terrain_facts(view, front, changed.changes, changed.text)
    return ""


def add_or_strike(view: View, front: Front, place: Hex) -> list[PublicFact]:
    """Makes a hex Strategic, or strikes one that is."""
    name, striking = front.layout.name(place), bool(front.is_strategic(place))
    sentence = f"{name} is not Strategic" if striking else f"{name} is Strategic"
    others = tuple(
        change for change in view.public.terrain_changes if change.replace(" not ", " ") != f"{name} is Strategic"
    )
    without = _strategic_after(view, front, others)
    is_needed = (place in without.hexes) == striking
    facts = list(terrain_facts(view, front, (*others, sentence) if is_needed else others, f"{sentence}."))
    if striking and front.holder(place) and place not in front.by_terrain.hexes:
        facts.append(ControlMarked(None, (name,)))
    return facts


def terrain_facts(view: View, front: Front, changes: tuple[str, ...], text: str) -> Iterator[PublicFact]:
    """Nobody controls a hex that is no longer Strategic. Until 2.10, a new one goes with its set-up area (2.11)."""
    lapsed = front.by_terrain.hexes - _strategic_after(view, front, changes).hexes
    held = tuple(front.layout.name(place) for place in sorted(lapsed) if front.holder(place))
    rivers = list(rivers_following(view, changes))
    yield TerrainChanged(changes, text)
    yield from rivers
    if held:
        yield ControlMarked(None, held)
    public = view.public
    if public.control and (public.ended, "2.10" in public.progress) < (1, True):
        after = front_of(front.layout.plan, {}, terrain=view.map_terrain(changes))
        added = {front.layout.name(place) for place in after.by_terrain.hexes - front.by_terrain.hexes}
        start = view.starting_control(front.layout.plan, view.map_terrain(changes))
        for side in SIDES:
            if hexes := tuple(name for name in start if start[name] is side and name in added - public.control.keys()):
                yield ControlMarked(side, hexes)


def _strategic_after(view: View, front: Front, changes: tuple[str, ...]) -> StrategicTerrain:
    return strategic_terrain(lay_terrain(front.layout, view.map_terrain(changes)))
