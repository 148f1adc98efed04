"""The battle's card: a scenario's, with stages in place of one turn track."""

from collections.abc import Mapping
from dataclasses import field

from plcompanion.battle.state.turns import Arrival
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.primosole.victory_points import SCORES, SCORING_BOARDS
from plcompanion.games.single_scenario.card.forces import FORCE_KEYS
from plcompanion.games.single_scenario.card.model import SQUAD_LEADER, ScenarioCard, Scoring, Stage
from plcompanion.games.single_scenario.card.reader import MAP_KEYS, scenario_fields
from plcompanion.games.single_scenario.card.values import TURNS
from plcompanion.games.small_game.card import COMMON_KEYS, common_fields, read_side_names, side_form
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.values import DRM, REMARK, TEXT

STAGES = ("I", "II", "III", "IV")
STRAGGLER_BOARDS = ("13SW", "6SW", "4C", "2S", "5SE", "12SE")


@immutable
class Shift:
    """Where a force may enter instead, if its side has radio contact."""

    side: Side
    to: str


@immutable
class BattleCard(ScenarioCard):
    shifts: Mapping[int, Shift] = field(default_factory=dict)
    morale_drm: int = 0


def read_card(reading: Reading) -> BattleCard:
    card = DocumentEntry(reading, reading.document.root)
    card.allow(*COMMON_KEYS, *MAP_KEYS, "stages", "victory", "morale check DRM")
    names = read_side_names(card)
    for side in SIDES:
        card[side].allow(*FORCE_KEYS)
    card["stages"].allow(*STAGES)
    stages, shifts = [], {}
    for number, numeral in enumerate(STAGES, start=1):
        entry = card["stages"][numeral]
        stages.append(stage := _stage(entry, f"Stage {numeral}", names))
        if to := entry["may shift to"].value(REMARK, ""):
            if len(stage.arrivals) == 1:
                shifts[number] = Shift(stage.arrivals[0].side, to)
            else:
                entry["may shift to"].complain(
                    "This needs just one side to enter in the stage: remove it, or say who does."
                )
    shared = scenario_fields(card, names, SQUAD_LEADER)
    if lacking := [board for board in (*SCORING_BOARDS, *STRAGGLER_BOARDS) if board not in shared["boards"]]:
        card["boards"].complain(f"The special rules name boards that are not listed: add {', '.join(lacking)}.")
    return BattleCard(
        stages=tuple(stages),
        shifts=shifts,
        victory=Scoring(card["victory"].figure("Victory", REMARK, ""), scores=SCORES),
        morale_drm=card["morale check DRM"].figure("Morale check DRM", DRM),
        **shared,
        **common_fields(card),
    )


def _stage(entry: DocumentEntry, name: str, names: Mapping[Side, str]) -> Stage:
    keys = {side: f"{side} entry" for side in SIDES}
    entry.allow("time", "turns", "moves first", "may shift to", *keys.values())
    time = entry["time"].figure(f"{name} time", REMARK, "")
    turns, first = (
        entry["turns"].figure(f"{name} turns", TURNS),
        entry["moves first"].figure(f"{name} moves first", side_form(names)),
    )
    entering = (side for side in SIDES if entry[keys[side]].node is not None)
    arrivals = tuple(
        Arrival(side, 1, entry[keys[side]].figure(f"{name} {names[side]} entry", TEXT)) for side in entering
    )
    return Stage(turns, first, arrivals, label=time)
