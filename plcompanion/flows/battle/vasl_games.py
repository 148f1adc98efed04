"""Reading a saved VASL game into a game: in public its position, and for a side what it hides."""

import os
from pathlib import Path

from plcompanion.asl.map.layout import find_hex, layout_of
from plcompanion.battle.position.survey import Survey, Visibility
from plcompanion.battle.position.text import stack_lines
from plcompanion.battle.state.view import BattleView
from plcompanion.battle.vasl_import.hexsides import hexside_stacks
from plcompanion.battle.vasl_import.review import GameReview
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.forms import Field, Form, Typing, Values
from plcompanion.engine.seat import AnySeat
from plcompanion.flows.battle.maps import ask_for_boards_folder, read_boards
from plcompanion.flows.common.menus import Computer
from plcompanion.flows.common.paths import path_field, typed_path
from plcompanion.flows.common.requests import Ask, Flow, Refresh, Visit, Working
from plcompanion.tabletop.hidden_records import OWN_STACKS
from plcompanion.vasl import boards_folder
from plcompanion.vasl.game_file import read_game
from plcompanion.vasl.nationalities import check_is_of, sides_in_campaign
from plcompanion.vasl.secrecy import check_password
from plcompanion.vasl.surveying import survey_of

_TITLE = "VASL game"


def ask_for_game(seat: AnySeat, computer: Computer, *, may_hide_works: bool) -> Flow:
    def read(values: Values) -> tuple[Path, Survey]:
        path = typed_path(values["path"])
        path = path if path.suffix or os.path.exists(path) else path.with_name(f"{path.name}.vsav")  # noqa: PTH110
        return path, _survey(seat.view, path)

    field = path_field(
        "Type the file's path, or drop the file here.",
        default=str(computer.last_game or ""),
        hint="Or drop the file on this window.",
    )
    if seat.side:
        text = "Your own concealed and hidden counters are noted from it, in private."
    else:
        text = "Save the game in VASL, as a .vsav file. What is concealed or hidden in it stays secret."
    path, survey = yield Ask(_TITLE, Form("game", text, (field,), "Read"), read)
    yield from _take_up(seat, computer, path, survey, may_hide_works)


def open_game(seat: AnySeat, computer: Computer, path: Path, *, may_hide_works: bool) -> Flow:
    yield Working("Reading the game…")
    yield from _take_up(seat, computer, path, _survey(seat.view, path), may_hide_works)


def _survey(view: BattleView, path: Path, password: str = "") -> Survey:
    """The game itself, with both sides' secrets, is let go of here."""
    game, catalogues = read_game(path, password), view.catalogues
    sides = sides_in_campaign(catalogues)
    check_is_of(game, sides, " and ".join(side.name for side in view.card.sides.values()))
    if password and view.state.side:
        check_password(game, sides, view.state.side)
    return survey_of(game, catalogues, sides, view.state.side, view.public.vasl_memory.ids)


def _take_up(seat: AnySeat, computer: Computer, path: Path, survey: Survey, may_hide_works: bool) -> Flow:
    computer.last_game = path
    return _note_own_stacks(seat.view, path, survey, may_hide_works) if seat.side else _review(seat, survey)


def _review(seat: AnySeat, survey: Survey) -> Flow:
    if survey.plan is None:
        raise BadInput("That game has no boards, so none of its counters is in a hex.")
    public, faults = seat.view.public, list[str]()
    if public.plan is None and not public.boards_read and not boards_folder.find_folder():
        yield ask_for_boards_folder()
    if folder := boards_folder.find_folder():
        faults = yield from read_boards(seat, folder, [board.name for board in layout_of(survey.plan).boards])
    seat.abandon()
    review, reply = GameReview(seat.view, survey).run(faults), None
    try:
        while True:
            reply = yield Ask(_TITLE, review.send(reply))
    except StopIteration as done:
        facts: list[PublicFact] = done.value
    if facts:
        seat.record(*facts)
        yield Refresh()


def _note_own_stacks(view: BattleView, path: Path, survey: Survey, may_hide_works: bool) -> Flow:
    if may_hide_works:  # That depends only on what this side has to hide, and never on what the game holds.
        survey = (yield _ask_for_password(view, path)) or survey
    secret = [sighted for sighted in survey.counters if sighted.visibility is not Visibility.SEEN]
    if doubtful := hexside_stacks(Survey(survey.plan, secret)):
        form = Form("hexsides", "In which hex is each?", tuple(stack.field for stack in doubtful), "Go on")
        values = yield Ask(_TITLE, form)
        survey = survey.decided({stack.hexes: values[stack.field.key] for stack in doubtful})
    concealed, hidden = (_stacks(view, survey, seen) for seen in (Visibility.CONCEALED, Visibility.HIDDEN))
    if not (concealed or hidden):
        raise BadInput("That game has nothing of yours concealed or hidden on these boards.")
    yield Visit(OWN_STACKS, (concealed, hidden))


def _ask_for_password(view: BattleView, path: Path) -> Ask:
    """Its reply is the game with the side's own fortifications, or None."""
    text = (
        "What is your VASSAL password? Hidden mines and fortifications have no colour, so only that shows which are "
        "yours. It is compared with the game, and not kept."
    )
    hint = "Leave it empty if you both use the same one, and write those records by hand."
    form = Form("password", text, (Field("password", "Password", str, Typing.SECRET, hint=hint),), "Go on")
    return Ask(_TITLE, form, lambda values: _survey(view, path, values["password"]) if values["password"] else None)


def _stacks(view: BattleView, survey: Survey, visibility: Visibility) -> str:
    plan, lines = view.public.plan, stack_lines(survey.position(visibility), view.side, view.catalogues)
    return "\n".join(f"{location}: {words}" for location, words in lines if not plan or find_hex(plan, location.hex))
