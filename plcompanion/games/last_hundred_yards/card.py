"""A mission's card, and its reader."""

from collections.abc import Mapping
from dataclasses import field

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.last_hundred_yards.charts import TIME_LAPSE, track_scores
from plcompanion.games.small_game.card import COMMON_KEYS, SmallCard, common_fields, read_side_names, side_form
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.model import CardSource
from plcompanion.tabletop.card.values import DRM, REMARK, TEXT, number

_SIDE_KEYS = ("name", "forces", "set-up", "initiative DRM", "coordination DRM", "casualty limit", "objective points")
_CHART_KEYS = ("time lapse", "attacker's track", "defender's track")
_SCORE = number(0, 999, (25, 45))
_TIME_LAPSE = (
    "missing (see the Game Tracks card. Give each row's rolls, a space and its minutes, with commas between rows)"
)
_TRACK = "missing (see the Casualty Track. List each space's score, starting next to zero)"


@immutable
class MissionSide:
    name: str
    forces: str
    set_up: str
    initiative_drm: int
    coordination_drm: int
    limit: int
    """It loses once the casualty marker is further than this towards its end."""
    objective_points: str
    """What earns it a Mission Objective Point, if anything does."""


@immutable
class MissionCard(SmallCard):
    id: str
    title: str
    variant: str
    date: str
    sides: Mapping[Side, MissionSide]
    attacker: Side
    initiative: Side
    """In the first turn."""
    objective: str
    highest_win: int
    highest_draw: int
    """Of the attacker's Final Score."""
    time_lapse: tuple[int, ...]
    track_scores: Mapping[Side, tuple[int, ...]]
    special_rules: tuple[str, ...]
    doubts: tuple[str, ...]
    game: str = "The Last Hundred Yards"
    source: CardSource | None = field(default=None, compare=False, repr=False)


def read_card(reading: Reading) -> MissionCard:
    """Only sound if the reading ends with no problem and no missing figure."""
    card = DocumentEntry(reading, reading.document.root)
    card.allow(*COMMON_KEYS, *_CHART_KEYS, "attacker", "initiative", "objective", "attacker wins up to", "draw up to")
    names = read_side_names(card)
    attacker = card["attacker"].value(side_form(names))
    sides = {side: _side(card[side], names[side]) for side in SIDES}
    win = card["attacker wins up to"].figure("Attacker wins up to", _SCORE)
    draw = card["draw up to"].figure("Draw up to", _SCORE)
    if draw < win:
        card["draw up to"].complain(f"A draw needs a higher score than the attacker's win: write {win} or more.")
    ends = {attacker: "attacker's track", attacker.enemy: "defender's track"}
    return MissionCard(
        sides=sides,
        attacker=attacker,
        initiative=card["initiative"].figure("First initiative", side_form(names), names[attacker]),
        objective=card["objective"].figure("Objective", TEXT),
        highest_win=win,
        highest_draw=draw,
        time_lapse=card["time lapse"].chart("Time Lapse Table", TIME_LAPSE, _TIME_LAPSE),
        track_scores={
            side: card[key].chart(key.capitalize(), track_scores(sides[side].limit), _TRACK)
            for side, key in ends.items()
        },
        **common_fields(card),
    )


def _side(entry: DocumentEntry, name: str) -> MissionSide:
    entry.allow(*_SIDE_KEYS)
    return MissionSide(
        name,
        forces=entry["forces"].figure(f"{name} forces", REMARK, ""),
        set_up=entry["set-up"].figure(f"{name} set-up", REMARK, ""),
        initiative_drm=entry["initiative DRM"].figure(f"{name} initiative DRM", DRM, "0"),
        coordination_drm=entry["coordination DRM"].figure(f"{name} coordination DRM", DRM, "0"),
        limit=entry["casualty limit"].figure(f"{name} casualty limit", number(0, 20, (1, 4))),
        objective_points=entry["objective points"].value(REMARK, ""),
    )
