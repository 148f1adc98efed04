"""The steps by which the players of any small game correct its card, or end it early."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.steps.step import Script, Step
from plcompanion.games.small_game.facts import GameEnded
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.tabletop.corrections import ask_corrections, correct_figures_of_card, winner_field


def is_unfinished(view: AnySmallView) -> bool:
    return not view.public.over


@Step.of("correct-card", "Correct the card", on_demand=True, applies=is_unfinished)
def correct_card(view: AnySmallView, path: str = "") -> Script:
    """Changes a figure of this game's card, written as the card file has it. It is logged, and applies from now on."""
    if not (
        figures := [figure for figure in view.card.source.figures(view.public.card_changes) if figure.path == path]
    ):
        raise BadInput("The card has no such figure.")
    yield from correct_figures_of_card(view, figures, "It applies from now on.", view.check_correction)
    return ""


@Step.of("concede", "Concede", on_demand=True, applies=is_unfinished)
def concede(view: AnySmallView) -> Script:
    """Ends the game at once. Undo takes it back, until either side opens its records."""
    options = tuple(Option(side, f"The {view.name(side)} side concedes") for side in SIDES)
    loser = yield Choice("side", "This ends the game.", options, None)
    yield GameEnded(Side(loser).enemy, "by concession")
    return ""


@Step.of("correct-result", "Correct the result", on_demand=True, applies=lambda view: view.public.over)
def correct_result(view: AnySmallView) -> Script:
    """It is logged with your reason."""
    values, _ = yield from ask_corrections("", [winner_field(view, "victor", "Winner", view.public.victor)])
    yield GameEnded(values["victor"], "by the players' correction")
    return ""
