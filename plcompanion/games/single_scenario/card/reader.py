"""A scenario's card as a whole."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold, squeeze
from plcompanion.engine.basics.text import counted
from plcompanion.games.single_scenario.card.forces import FORCE_KEYS, read_arrivals, read_force
from plcompanion.games.single_scenario.card.model import (
    ASL,
    SQUAD_LEADER,
    Force,
    Goal,
    ScenarioCard,
    Score,
    Scoring,
    Stage,
)
from plcompanion.games.single_scenario.card.values import (
    BOARDS,
    END_NUMBERS,
    KILL_NUMBERS,
    TURNS,
    WORTH,
    hex_on,
    priced,
)
from plcompanion.games.small_game.card import COMMON_KEYS, common_fields, read_side_names, side_form
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.figures import Certainty
from plcompanion.tabletop.card.values import REMARK, YES_OR_NO, ValueForm, number, whole

CLOSE_COMBAT = "close combat"
MAP_KEYS = ("boards", "playable", "sets up first", "side bid", CLOSE_COMBAT)
_GOAL = re.compile(r"(?P<side>.+?)(?P<at_once> at once)? with (?P<points>[0-9]+)(?: vp)?(?P<more_cvp> and more cvp)?")


def read_card(reading: Reading) -> ScenarioCard:
    """Only sound if the reading ends with no problem and no missing figure."""
    card = DocumentEntry(reading, reading.document.root)
    card.allow(*COMMON_KEYS, *MAP_KEYS, "turns", "moves first", "game end", "victory")
    names = read_side_names(card)
    for side in SIDES:
        card[side].allow(*FORCE_KEYS, "reinforcements", "scores", "VP for more CVP")
    stage = Stage(
        card["turns"].figure("Turns", TURNS),
        card["moves first"].figure("Moves first", side_form(names)),
        end_numbers=card["game end"].figure("Game-end dr", END_NUMBERS, "none"),
    )
    game = SQUAD_LEADER if squeeze(str(card["game"].node)) == squeeze(SQUAD_LEADER) else ASL
    shared = scenario_fields(card, names, game)
    arrivals = (arrival for side in SIDES for arrival in read_arrivals(card[side]["reinforcements"], side, names[side]))
    stage = replace(stage, arrivals=tuple(arrivals))
    _check_length(card, stage, shared["sides"])
    victory = _scoring(card, names, shared["boards"])
    return ScenarioCard(stages=(stage,), victory=victory, **shared, **common_fields(card))


def scenario_fields(card: DocumentEntry, names: Mapping[Side, str], game: str) -> dict[str, Any]:
    """Those that a battle of several stages has too."""
    fields = {
        "game": game,
        "sets_up_first": card["sets up first"].figure("Sets up first", side_form(names)),
        "boards": card["boards"].figure("Boards", BOARDS, "none"),
        "playable": card["playable"].figure("Playable", REMARK, ""),
        "sides": {side: read_force(card[side], side, names, game) for side in SIDES},
        "side_bid": card["side bid"].value(YES_OR_NO, "no"),
    }
    if game == SQUAD_LEADER:
        fields["kill_numbers"] = card[CLOSE_COMBAT].chart("Close Combat Table", KILL_NUMBERS, "none")
    elif card[CLOSE_COMBAT].node is not None:
        card[CLOSE_COMBAT].complain("Only a Squad Leader card has this table: remove the line, or change 'game'.")
    return fields


def _check_length(card: DocumentEntry, stage: Stage, forces: Mapping[Side, Force]) -> None:
    slot = card.reading.slots.get("turns")
    if (
        slot is None
        or slot.figure.status is Certainty.MISSING
        or any(problem.path == "turns" for problem in card.reading.problems)
    ):
        return
    for side, force in forces.items():
        if force.balance and stage.player_turns + force.balance.player_turns < 1:
            card[side]["balance"]["turns"].complain("This balance would leave no turn to play: take fewer off.")
    turns = -(-stage.player_turns // len(SIDES))
    latest = [(card["game end"], "A game-end dr", max(stage.end_numbers, default=0))]
    latest += ((card["turns"], "A reinforcement", arrival.turn) for arrival in stage.arrivals)
    for entry, what, turn in latest:
        if turn > turns:
            entry.complain(
                f"{what} comes in turn {turn}, but the game has only {counted(turns, 'turn')}: mend one or the other."
            )


def _scoring(card: DocumentEntry, names: Mapping[Side, str], boards: Sequence[str]) -> Scoring:
    section = card["victory"]
    if not isinstance(section.node, dict):
        return _with_scores(card, Scoring(section.figure("Victory", REMARK, "")))
    section.allow("conditions", "hexes", "winner")

    def hexes(text: str) -> dict[str, int]:
        return {hex_on(boards, name): points for name, points in priced(text, 1).items()}

    def winner(text: str) -> Goal | bool:
        if (text := fold(text)) in ("", "none", "most vp"):
            return text == "most vp"
        if not (found := _GOAL.fullmatch(text)):
            example = f"{names[Side.AXIS]} with 10 VP"
            raise BadInput(f"{text!r} does not say who wins: write 'most VP', or a side's need, like {example!r}.")
        side = side_form(names).parse(found["side"])
        return Goal(side, whole(found["points"], 1, 999), bool(found["at_once"]), bool(found["more_cvp"]))

    conditions = section["conditions"].figure("Victory", REMARK)
    held = section["hexes"].figure("Victory hexes", ValueForm(hexes, dict[str, int]()), "none")
    need = section["winner"].figure("Winner", ValueForm[Goal | bool](winner, False), "none")
    goal = need if isinstance(need, Goal) else None
    scoring = _with_scores(card, Scoring(conditions, held, goal=goal, by_most=need is True))
    if goal and goal.points > (most := scoring.most_for(goal.side)) and not card.reading.problems:
        section["winner"].complain(f"That side can score only {most} VP: lower its need, or add 'scores' to it.")
    return scoring


def _with_scores(card: DocumentEntry, scoring: Scoring) -> Scoring:
    """Where the card says nothing of VP, each side has a plain count of them."""
    scores = [
        Score(side, entry.key, *entry.value(WORTH)) for side in SIDES for entry in card[side]["scores"].children()
    ]
    if not (scores or scoring.hexes):
        scores = [Score(side, "VP") for side in SIDES]
    bonuses = {side: card[side]["VP for more CVP"].value(number(0, 999, (0, 0)), "0") for side in SIDES}
    return replace(scoring, scores=tuple(scores), for_more_cvp=bonuses)
