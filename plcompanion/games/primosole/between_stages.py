"""From the end of one stage to the next: SSR 1001.1 to 1001.6, the withdrawal and the stragglers."""

import re
from collections import defaultdict
from collections.abc import Callable

from plcompanion.asl.counters import State
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.model import Piece
from plcompanion.engine.basics.dice import DiceTable, Modifier, at_most, in_force
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import plain, squeeze
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.base import Choice, Notice, Option
from plcompanion.engine.questions.forms import Field, Form
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Script, Step, roll_all, roll_one
from plcompanion.games.primosole.card import STRAGGLER_BOARDS
from plcompanion.games.primosole.counting import count_boards, status_words
from plcompanion.games.primosole.state import StageOpened
from plcompanion.games.primosole.status import BoardStatus, Hold, what_may_be_done
from plcompanion.games.primosole.view import PrimosoleView
from plcompanion.tabletop.card.values import listed

_STRAGGLERS = {1: (Side.AXIS, "4-6-8"), 3: (Side.ALLIED, "4-5-7")}
"""By the stage that they follow."""
_STRAGGLER_TABLE = DiceTable("Stragglers", "SSR 1026", 2, tuple((total, total) for total in range(2, 13)))
_ARMOR_LEAVES_AFTER = 2
_WITHDRAWN = re.compile("PzKw IIIE|StuG IIIF")
_MOST_CHECKS = 60
_CHECKING = re.compile(
    r"(?:(?P<count>[0-9]{1,2})(?: ?x ?| (?=[0-9]-?[0-9]-?[0-9])))?"
    r"(?P<unit>(?:[0-9]-?[0-9]-?)?(?P<morale>[5-9])(?:'?s)?(?: (?:in |at )?[0-9]{1,2}[a-z].*)?)",
    re.IGNORECASE,
)
_RECOVERED = (State.BROKEN, State.DISRUPTED, State.DESPERATE, State.SHOCKED, State.UK)


def _between(number: str, title: str, after: Callable[[int], bool] = lambda stage: True) -> Callable[..., Step]:
    return Step.of(number, title, applies=lambda view: not view.is_last_stage and after(view.scenario))


@_between("1001.11", "Board status")
def judge_boards(view: PrimosoleView) -> Script:
    """Combat units are unbroken armed squads, crews, leaders and snipers, and vehicles with any working armament. Count
    a half-squad as 0.5. The owner of a unit on a half-hex says which board it counts for.

    If you press Ctrl+P and take the position down, the counts are filled in from it.
    """
    yield from count_boards(view, view.card.boards)
    return ""


@_between("1001.17", "Redeployment")
def redeploy(view: PrimosoleView) -> Script:
    """Unbroken infantry and mobile vehicles may each redeploy once, with what they carry or tow (SSR 1001.1). Ordnance
    of 60mm or more that is neither towed nor dismantled stays, and is abandoned. A board's neighbours are those that
    touch it at an edge or a corner.

    Nothing crosses the Simeto, or ends on water or a bridge. Both sides must leave a Melee, and a unit that cannot is
    eliminated. A guard that has to leave frees its prisoners. A unit that redeploys may use HIP: write its record
    before the next stage begins.
    """
    boards: defaultdict[BoardStatus, list[str]] = defaultdict(list)
    for board in view.card.boards:
        boards[view.status(board, view.scenario)].append(board)
    first = view.name(view.stage.moves_first.enemy)
    lines = [f"The {first} side redeploys first. Nothing crosses the river, and every Melee is left."]
    for status, names in sorted(boards.items(), key=lambda item: list(Hold).index(item[0].hold)):
        holder, enemy = (view.name(status.side), view.name(status.side.enemy)) if status.side else ("", "")
        lines.append(
            f"• {', '.join(names)}: {status_words(view, status)}. {what_may_be_done(status.hold, holder, enemy)}"
        )
    yield Notice("redeploy", "\n".join(lines), "Both have redeployed")
    return ""


@_between("1005.3", "Withdrawal", lambda stage: stage == _ARMOR_LEAVES_AFTER)
def withdraw_armor(view: PrimosoleView) -> Script:
    """The SS armor is wanted elsewhere before Stage III. It scores nothing for the enemy."""
    yield Notice("read", "Take every surviving PzKw IIIE and StuG IIIF off the map.")
    if armor := tuple(piece.id for piece in view.position.of(Side.AXIS) if _WITHDRAWN.search(piece.label)):
        yield PositionChanged(f"{counted(len(armor), 'AFV')} left the position.", removed=armor)
    return ""


@_between("1001.2", "Entrench")
def entrench(view: PrimosoleView) -> Script:
    """No roll is needed (54.2)."""
    yield Notice("read", "Each unbroken squad may entrench, with no roll.")
    return ""


@_between("1001.3", "Recover")
def recover(view: PrimosoleView) -> Script:
    """It follows entrenching, so a unit that was broken does not dig in."""
    yield Notice("read", "Every broken unit rallies, unless it is a prisoner. Stun and shock end.")
    affected = (
        piece
        for piece in view.position.pieces.values()
        if piece.states & {*_RECOVERED} and State.PRISONER not in piece.states
    )
    if pieces := tuple(piece.without(*_RECOVERED) for piece in affected):
        yield PositionChanged(f"{counted(len(pieces), 'counter')} recovered on the position.", pieces)
    return ""


@_between("1001.4", "Repair")
def repair(view: PrimosoleView) -> Script:
    """Roll as in play: rules 18 and 38 for weapons, and 66.3 for vehicles."""
    yield Notice("read", "Each malfunctioned weapon and each immobilized vehicle may try one repair.")
    return ""


@_between("1001.5", "Rearm")
def rearm(view: PrimosoleView) -> Script:
    """They are armed from reserve stocks (164.3)."""
    yield Notice("read", "Replace each unarmed unit with its armed counter.")
    return ""


@_between("1001.6", "Morale checks")
def check_morale(view: PrimosoleView) -> Script:
    """A squad, half-squad or crew checks if it is within three hexes and LOS of an enemy squad that is not hidden. No
    leader helps. One that fails starts the next stage broken.
    """
    hint = "Counters with any hex, as in 2x 468 7CQ2, 838. Or just their morale: 7, 8."
    fields = tuple(
        Field(side, view.name(side), _units_to_check, hint=hint, echo=_checks_words, longest=1000) for side in SIDES
    )
    text = "Who is within three hexes and LOS of an enemy squad? Name nobody to roll at the map."
    values = yield Form("units", text, fields, "Go on")
    drm = in_force(Modifier(view.card.morale_drm, "between stages"))
    rolls = [
        Roll(
            f"{side} {at}",
            f"{view.name(side)} {unit}",
            at_most("Morale check", "SSR 1001.6", 2, morale, "passes", "broken"),
            drm,
            side,
        )
        for side in SIDES
        for at, (unit, morale) in enumerate(values[side])
    ]
    outcomes = yield from roll_all("checks", "", rolls)
    units = [(side, unit) for side in SIDES for unit, _ in values[side]]
    broken = [unit for unit, outcome in zip(units, outcomes, strict=True) if not outcome.result]
    if broken:
        yield Noted(f"Start the next stage broken: {', '.join(f'{view.name(side)} {unit}' for side, unit in broken)}.")
    for side, unit in broken:
        if piece := _unbroken_piece(view, side, unit):
            yield PositionChanged("", (piece.given(State.BROKEN),))
    return f"{len(broken)} broken" if rolls else ""


def _unbroken_piece(view: PrimosoleView, side: Side, unit: str) -> Piece | None:
    """On the position, if `unit` gives both its strength and its hex."""
    strength, _, place = re.sub(r"(?:'?s)? (?:in |at )?", " ", unit, count=1).partition(" ")
    fitting = (
        piece
        for piece in view.position.of(side)
        if squeeze(piece.location.hex) == squeeze(place)
        and squeeze(view.catalogue(piece.owner)[piece.label].name) == squeeze(strength)
    )
    return next((piece for piece in fitting if State.BROKEN not in piece.states), None)


def _units_to_check(text: str) -> list[tuple[str, int]]:
    units = []
    for item in listed(plain(text)):
        if not (found := _CHECKING.fullmatch(item)):
            raise BadInput(f"{item!r} is no squad, half-squad or crew: write one like 4-6-8, or just its morale.")
        units += [(found["unit"], int(found["morale"]))] * int(found["count"] or 1)
    if len(units) > _MOST_CHECKS:
        raise BadInput(f"The most at once is {_MOST_CHECKS}.")
    return units


def _checks_words(units: list[tuple[str, int]]) -> str:
    return f"{counted(len(units), 'check')}, at morale {', '.join(str(morale) for _, morale in units)}" if units else ""


@_between("1026", "Stragglers", _STRAGGLERS.__contains__)
def gather_stragglers(view: PrimosoleView) -> Script:
    """Before Stage II the Axis may roll for stragglers, and before Stage IV the Allies. They come only to a southern
    board that their side controls or dominates, or that is uncontested. The Allied player places them all.
    """
    side, squad = _STRAGGLERS[view.scenario]
    name, boards = (
        view.name(side),
        [board for board in STRAGGLER_BOARDS if view.status(board, view.scenario).is_open_to(side)],
    )
    if not boards:
        yield Noted(f"No board can take {name} stragglers, so none come.")
        return "none"
    options = (Option("roll", "Roll for them"), Option("none", "Do without"))
    if (yield Choice("wanted", f"The {name} side may roll for stragglers, on {', '.join(boards)}.", options)) == "none":
        return "none"
    count = (yield from roll_one("", Roll("stragglers", f"{name} stragglers", _STRAGGLER_TABLE, side=side))).result
    placer, enemy = view.name(Side.ALLIED), view.name(side.enemy)
    where = f"on {', '.join(boards)}, more than five hexes from any {enemy} unit"
    yield Notice("place", f"The {placer} player places {count}x {name} {squad} {where}.")
    return str(count)


@Step.of("next-stage", "Next stage", applies=lambda view: not view.is_last_stage, starts_over=True)
def open_next_stage(view: PrimosoleView) -> Script:
    yield StageOpened(view.scenario + 1)
    return ""


BETWEEN_STAGES = (
    judge_boards,
    redeploy,
    withdraw_armor,
    entrench,
    recover,
    repair,
    rearm,
    check_morale,
    gather_stragglers,
)
