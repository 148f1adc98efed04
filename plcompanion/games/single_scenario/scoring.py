"""Victory points, and who has won."""

from collections.abc import Iterable, Mapping
from functools import partial

from plcompanion.asl.counters import State
from plcompanion.battle.casualties.model import lost_counters
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, pick, whole_or_half
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.single_scenario.card.model import Score
from plcompanion.games.single_scenario.facts import HexTaken, ScoreCounted
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.corrections import is_unfinished
from plcompanion.games.small_game.facts import GameEnded
from plcompanion.games.small_game.questions import BY_THE_CARD

_DRAW = "draw"


def victory_points(view: ScenarioView, side: Side, typed: Values | None = None) -> float:
    """`typed` are figures from the form that have not been recorded yet."""
    public, scoring = view.public, view.card.victory
    figures: Mapping[str, object] = {
        **public.counts,
        **{name: public.holder(name) for name in scoring.hexes},
        **(typed or {}),
    }
    held = sum(points for name, points in scoring.hexes.items() if figures.get(name) is side)
    scores = (score for score in scoring.scores if score.side is side and not figures.get(score.unless))
    counted = sum(score.each * count for score in scores if isinstance(count := figures.get(score.name), float | int))
    return held + counted + (scoring.for_more_cvp.get(side, 0) if has_more_cvp(view, side) else 0)


def has_more_cvp(view: ScenarioView, side: Side) -> bool:
    return _cvp_amassed(view, side) > _cvp_amassed(view, side.enemy)


def _cvp_amassed(view: ScenarioView, side: Side) -> int:
    """What is still captured when play ends counts double (A26.222)."""
    lost = (counter for loss in view.public.losses(side.enemy) for counter in lost_counters(view, side.enemy, loss))
    return view.public.cvp_lost(side.enemy) + sum(
        counter.cvp_now for counter in lost if State.CAPTURED in counter.states
    )


def has_won_at_once(view: ScenarioView) -> bool:
    goal = view.card.victory.goal
    return goal is not None and goal.at_once and victor_by_card(view) is goal.side


def victor_by_card(view: ScenarioView) -> Side | None:
    """None for a draw, and where the card leaves it to the players."""
    scoring = view.card.victory
    if goal := scoring.goal:
        is_met = victory_points(view, goal.side) >= goal.points and (has_more_cvp(view, goal.side) or not goal.more_cvp)
        return goal.side if is_met else goal.side.enemy
    ahead = (side for side in SIDES if victory_points(view, side) > victory_points(view, side.enemy))
    return next(ahead, None) if scoring.by_most else None


def sides_that_score(view: ScenarioView) -> list[Side]:
    scoring = view.card.victory
    return [scoring.goal.side] if scoring.goal else list(SIDES)


def points_words(view: ScenarioView, typed: Values | None = None) -> str:
    goal = view.card.victory.goal
    figures = ", ".join(
        f"{view.name(side)} {victory_points(view, side, typed):g} VP" for side in sides_that_score(view)
    )
    words = f"{figures}, of {goal.points} needed." if goal else f"{figures}."
    if view.card.victory.for_more_cvp or (goal and goal.more_cvp):
        amassed = ", ".join(f"{view.name(side)} {_cvp_amassed(view, side)}" for side in SIDES)
        words += f" CVP amassed, with prisoners doubled: {amassed}."
    return words


def ask_points(view: ScenarioView, text: str, scores: Iterable[Score]) -> Part[None]:
    public, scores = view.public, list(scores)
    holders = {"nobody": None} | {view.name(side): side for side in SIDES}
    fields = [
        pick(name, f"{name} ({points} VP)", holders, public.holder(name))
        for name, points in view.card.victory.hexes.items()
    ]
    for at, score in enumerate(scores):
        is_first = at == 0 or scores[at - 1].side is not score.side
        hint = f"{score.each} VP each. {score.note}".strip() if score.what != "VP" else ""
        heading = view.name(score.side) if is_first else ""
        so_far = f"{public.counts.get(score.name, 0):g}"
        fields.append(
            Field(
                score.name, capitalised(score.what), partial(_count, score), default=so_far, hint=hint, heading=heading
            )
        )
    values = yield Form("points", text, tuple(fields), "Keep", partial(points_words, view))
    for name in view.card.victory.hexes:
        if values[name] is not public.holder(name):
            yield HexTaken(public.on_the_map(name), values[name])
    for score in scores:
        if values[score.name] != public.counts.get(score.name, 0):
            yield ScoreCounted(score.name, values[score.name])


def _count(score: Score, text: str) -> float:
    if (count := whole_or_half(text or "0")) > score.most:
        raise BadField(score.name, f"The most is {score.most}.")
    return count


@Step.of("points", "Victory points", on_demand=True, applies=is_unfinished)
def count_points(view: ScenarioView) -> Script:
    """Give each count as it now stands, not what has been added. The app multiplies and adds them."""
    yield from ask_points(view, view.card.victory.conditions, view.scores_to_ask)
    return ""


@Step.of("verdict", "Victory")
def judge_victory(view: ScenarioView) -> Script:
    """Where the card's conditions come down to VP, the app says whom they favour. The players have the last word."""
    scoring = view.card.victory
    is_decided = bool(scoring.goal or scoring.by_most)
    if is_decided and not has_won_at_once(view):
        yield from ask_points(view, f"{scoring.conditions} How did play end?".strip(), scoring.scores)
    by_card = (victor_by_card(view) or _DRAW) if is_decided else ""
    labels = {**{side.value: f"The {view.name(side)} side" for side in SIDES}, _DRAW: "Nobody"}
    options = tuple(Option(key, label, BY_THE_CARD if key == by_card else "") for key, label in labels.items())
    points = points_words(view) if is_decided or view.public.counts else ""
    choice = yield Choice(
        "victor", "\n".join(filter(None, (scoring.conditions, f"{points} Who has won?".strip()))), options, None
    )
    how = f"({points.rstrip('.')})" if choice == by_card else "by the players' verdict"
    yield GameEnded(None if choice == _DRAW else Side(choice), how)
    return ""
