"""The players' own changes to the terrain, such as an overlay that the app lacks."""

from collections.abc import Callable

from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.terrain.changes import read_change, sentences_in
from plcompanion.battle.map.facts import TerrainChanged
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.forms import Field, Form, Values
from plcompanion.engine.steps.step import Part, Script, Step

CHANGE_TERRAIN = "change-terrain"
_LONGEST = 8000


def ask_terrain_changes(
    view: BattleView, text: str, hint: str, preview: Callable[[Values], str] | None = None
) -> Part[TerrainChanged]:
    """Returns the fact, which is not recorded yet."""
    layout, had = layout_of(view.public.plan), view.public.terrain_changes

    def parse(text: str) -> tuple[str, ...]:
        sentences = sentences_in(text)
        for sentence in set(sentences) - set(had):
            read_area(layout, read_change(sentence).where, layout.printed_area)
        return sentences

    field = Field(
        "changes",
        "Your changes",
        parse,
        default="".join(f"{sentence}; " for sentence in had).strip(),
        hint=hint,
        echo=lambda read: counted(len(read), "change") if read else "",
        longest=_LONGEST,
    )
    changes = (yield Form("terrain", text, (field,), "Change", preview))["changes"]
    return TerrainChanged(changes, f"The terrain changes are now: {'; '.join(changes) or 'none'}.")


@Step.of(CHANGE_TERRAIN, "Change the terrain", on_demand=True, applies=lambda view: view.public.plan is not None)
def change_drawn_terrain(view: BattleView) -> Script:
    """VASL's boards are the bare printed ones, without overlays. Write a sentence for each change, with semicolons
    between them.

    11F4, 11G5 are graveyard; 12Q3-R5 is building; 6N3 is open; 36DD8 is woods at level 2; grain on board 11 is brush.
    """
    yield (yield from ask_terrain_changes(view, "", "11F4, 11G5 are graveyard; grain on board 11 is brush"))
    return ""
