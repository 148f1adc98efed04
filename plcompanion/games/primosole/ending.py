"""The end of Stage IV: the victory points of SSR 1002."""

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Script, Step
from plcompanion.games.primosole.counting import count_boards
from plcompanion.games.primosole.victory_points import BOARD_SCORES, SCORING_BOARDS, result
from plcompanion.games.primosole.view import PrimosoleView
from plcompanion.games.single_scenario.facts import ScoreCounted
from plcompanion.games.single_scenario.scoring import ask_points, victory_points
from plcompanion.games.small_game.facts import GameEnded


@Step.of("1002", "Victory")
def judge_battle(view: PrimosoleView) -> Script:
    """The Axis VP are taken from the Allied. A lead of 1, 56, 121 or 166 is a marginal, tactical, strategic or decisive
    Allied victory, and one of 1, 31, 61 or 111 is the same for the Axis.

    Each of six northern boards is worth 10 VP to a side that controls or dominates it, and to the Axis if it is
    uncontested. Two half-squads count as a squad.
    """
    yield from count_boards(view, SCORING_BOARDS)
    statuses = [view.status(board, view.scenario) for board in SCORING_BOARDS]
    yield ScoreCounted(
        BOARD_SCORES[Side.ALLIED].name, sum(board_status.is_won_by(Side.ALLIED) for board_status in statuses)
    )
    yield ScoreCounted(
        BOARD_SCORES[Side.AXIS].name, sum(board_status.is_open_to(Side.AXIS) for board_status in statuses)
    )
    yield from ask_points(view, "How did play end? The boards are counted already.", view.scores_to_ask)
    allied, axis = (victory_points(view, side) for side in SIDES)
    victor, level = result(allied - axis)
    verdict = f"A {level} {view.name(victor)} victory" if victor else "A draw"
    points = f"{view.name(Side.ALLIED)} {allied:g} VP, {view.name(Side.AXIS)} {axis:g} VP"
    yield Notice("result", f"{points}: a differential of {allied - axis:+g}.\n{verdict}.", "End the battle", grave=True)
    yield GameEnded(victor, f"({level} victory: {points})" if level else f"({points})")
    return ""
