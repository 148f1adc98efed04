"""What comes before a stage's first move: the drop boards, the wind, and an entry that is delayed or shifted."""

from dataclasses import replace

from plcompanion.asl.weather import WIND_DIRECTION
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import likely, squeeze
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, number
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Script, Step, roll_one
from plcompanion.games.primosole.card import STRAGGLER_BOARDS
from plcompanion.games.primosole.state import ContactMade, WindRolled
from plcompanion.games.primosole.victory_points import SCORING_BOARDS
from plcompanion.games.primosole.view import ENTRY, FIRST_SET_UP, PrimosoleView
from plcompanion.games.small_game.hidden import add_record
from plcompanion.games.small_game.sealing import call_sides


@Step.of("wind", "Wind")
def roll_wind(view: PrimosoleView) -> Script:
    """Each stage begins with a Mild Breeze, in a direction that is rolled afresh (SSR 1016)."""
    roll = yield from roll_one(
        "The stage begins with a Mild Breeze.", Roll("wind", "Wind direction", replace(WIND_DIRECTION, rule="SL 102.5"))
    )
    yield WindRolled(roll.reading)
    return roll.reading


@Step.of("1005.1", "Drop boards", private=True, applies=lambda view: view.public.occasion == FIRST_SET_UP)
def record_drop_boards(view: PrimosoleView) -> Script:
    """Once the Italians have set up, each side names two boards in secret. All its paratroops drop on those in turn 1,
    with at least one plane's load on each. Reveal the record as they drop.
    """
    boards = {squeeze(board): board for board in view.card.boards}

    def board(text: str) -> str:
        if (name := squeeze(text).removeprefix("board").removeprefix("bd")) not in boards:
            raise BadInput(
                f"{f'There is no board {text!r}' if text else 'Name a board'}: {likely(text, view.card.boards)}"
            )
        return boards[name]

    def differ(values: Values) -> str:
        if values["drop 1"] == values["drop 2"]:
            raise BadField("drop 2", "Name two different boards (SSR 1005.12).")
        return ""

    hint = f"One of {', '.join(view.card.boards)}."
    fields = Field("drop 1", "First board", board, hint=hint), Field("drop 2", "Second board", board, hint=hint)
    values = yield Form("drop", "Where do your paratroops drop?", fields, "Write", differ)
    yield from add_record(view, f"Drop on boards {values['drop 1']} and {values['drop 2']}", rule="SSR 1005.1")
    return ""


@Step.of("1005.2", "Radio contact", applies=lambda view: view.public.in_battle and view.scenario in view.card.shifts)
def try_radio(view: PrimosoleView) -> Script:
    """A side that makes radio contact in the first Rally Phase (46.11) may bring this stage's force on later, or by
    another road. It records the turn and the hex in secret, even if it changes neither.
    """
    side = view.card.shifts[view.scenario].side
    options = (Option("no", "No: it enters as the card says"), Option("yes", "Yes: it records its entry in secret"))
    text = f"Has the {view.name(side)} side made radio contact in this first Rally Phase?"
    if (yield Choice("contact", text, options, None)) == "no":
        return "no"
    yield ContactMade(side)
    yield from call_sides(view, ENTRY, (side,), f"The {view.name(side)} side takes the laptop alone.", "It is on paper")
    return "yes"


@Step.of("1005.21", "Entry", private=True, applies=lambda view: view.public.occasion.key == ENTRY)
def record_entry(view: PrimosoleView) -> Script:
    """The whole force enters by one road hex, starting in any turn before the stage's last (SSR 1005.21-.23)."""
    stage = view.public.occasion.scenario

    def road(text: str) -> str:
        if not text:
            raise BadInput("Give the road hex, even if it is the card's.")
        return view.hex_name(text)

    as_printed, turns = view.card.stages[stage - 1].arrivals[0].text, view.card.stages[stage - 1].player_turns // 2
    fields = number("turn", "Turn", 1, 1, max(1, turns - 1), "SSR 1005.2"), Field("hex", "Road hex", road, longest=20)
    allowed = view.card.shifts[stage].to

    def forbids(values: Values) -> str:
        board, far_side = view.board_of(values["hex"]), STRAGGLER_BOARDS if "north" in allowed else SCORING_BOARDS
        return f"Board {board} is at the other end of the map (SSR 1005.2)." if board in far_side else ""

    values = yield Form("entry", f"On the card: {as_printed}\nYou may use {allowed}.", fields, "Write", forbids=forbids)
    yield from add_record(view, f"Entry in turn {values['turn']}", values["hex"], "SSR 1005.2")
    return ""
