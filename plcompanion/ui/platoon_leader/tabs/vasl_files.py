"""Reading the player's VASL boards and saved games into a campaign."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from plcompanion.asl.map.layout import layout_of
from plcompanion.battle.position.survey import Survey, Visibility
from plcompanion.battle.position.text import stack_lines
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.forms import Field, Form, Typing, Values
from plcompanion.games.platoon_leader.facts.map import BoardsRead
from plcompanion.games.platoon_leader.hidden.own_stacks import note_own_stacks
from plcompanion.games.platoon_leader.hidden.unplaced import works_to_place
from plcompanion.games.platoon_leader.map.current_front import current_front, find_hex
from plcompanion.games.platoon_leader.map.marking import mark_hexes, needs_starting_control
from plcompanion.games.platoon_leader.map.steps import lay_map
from plcompanion.games.platoon_leader.map.terrain_steps import rivers_following
from plcompanion.games.platoon_leader.position.battlefield import public_catalogues
from plcompanion.games.platoon_leader.vasl_import.hexsides import hexside_stacks
from plcompanion.games.platoon_leader.vasl_import.review import GameReview
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.platoon_leader.tabs.host import CampaignHost
from plcompanion.ui.prompts.form import FormPanel
from plcompanion.ui.prompts.paths import LONGEST_PATH, path_field, typed_path
from plcompanion.vasl import boards_folder
from plcompanion.vasl.boards_folder import WHERE_BOARDS_COME_FROM, BoardsFound
from plcompanion.vasl.game_file import read_game
from plcompanion.vasl.nationalities import check_is_of, sides_in_campaign
from plcompanion.vasl.secrecy import check_password
from plcompanion.vasl.surveying import survey_of

GAME, TERRAIN = "VASL game", "Terrain"
_OVERLAYS = "The boards have no overlays. Add what the card's overlays hold with h on the Map tab."


def lay_out_map(host: CampaignHost) -> None:
    """With VASL on this computer, the terrain comes unasked. The card's boards go first, for their rivers."""
    folder = boards_folder.find_folder()
    view = host.campaign.public_view

    def afterwards() -> None:
        if folder:
            host.work(_read_map_terrain(host, folder))

    def begin() -> Iterator[str]:
        if folder and view.public.plan is None:
            yield from _read_boards(host, BoardsFound(folder), view.card.boards)
        host.begin_on_demand(lay_map.id, then=afterwards)

    host.work(begin())


def ask_for_boards(host: CampaignHost) -> None:
    """Reads every board of the map afresh."""

    def read() -> None:
        if folder := boards_folder.find_folder():
            host.work(_read_map_terrain(host, folder, afresh=True))

    _ask_for_folder(host, read)


def _ask_for_folder(host: CampaignHost, then: Action) -> None:
    def parse(text: str) -> Path | None:
        return boards_folder.boards_in(typed_path(text)) if text else None

    def remember(values: Values) -> None:
        if values["folder"]:
            boards_folder.remember_folder(values["folder"])
        host.do_next(then)

    hint = "Type its path, or drop it on this window. Leave it empty to go on without terrain."
    field = Field(
        "folder", "Folder", parse, default=str(boards_folder.find_folder() or ""), hint=hint, longest=LONGEST_PATH
    )
    text = f"The terrain comes from VASL's boards folder, which its preferences name. {WHERE_BOARDS_COME_FROM}"
    host.ask(TERRAIN, Form("boards", text, (field,), "Go on"), remember)


def _read_boards(
    host: CampaignHost, found: BoardsFound, names: Iterable[str], *, afresh: bool = False
) -> Iterator[str]:
    held = host.campaign.public.boards_read
    yield from found.read(name for name in names if afresh or name not in held)
    if new := tuple(board for board in found.boards if held.get(board.name) != board):
        host.seat.record(BoardsRead(new))
        if rivers := list(rivers_following(host.campaign.public_view)):
            host.seat.record(*rivers)
        host.catch_up()


def _read_map_terrain(host: CampaignHost, folder: Path, *, afresh: bool = False) -> Iterator[str]:
    plan, found = host.campaign.public.plan, BoardsFound(folder)
    assert plan
    yield from _read_boards(host, found, (board.name for board in layout_of(plan).boards), afresh=afresh)
    view = host.campaign.public_view
    if found.faults:
        host.tell(TERRAIN, "\n".join((*found.faults, "Mark those boards by hand, or read them later with h.")))
    elif needs_starting_control(view):
        host.begin_on_demand(mark_hexes.id, then=partial(_say_what_is_known, host))
    else:
        _say_what_is_known(host)


def _say_what_is_known(host: CampaignHost) -> None:
    if front := current_front(host.campaign.public_view):
        host.say(f"The terrain has {len(front.by_terrain.hexes)} Strategic hexes. {_OVERLAYS}")


def ask_for_game(host: CampaignHost) -> None:
    def read(values: Values) -> None:
        path = typed_path(values["path"])
        path = path if path.suffix or os.path.exists(path) else path.with_name(f"{path.name}.vsav")  # noqa: PTH110
        survey = _survey(host.seat.view, path)
        host.do_next(partial(_take_up, host, path, survey))

    field = path_field(
        "Type the file's path, or drop the file here.",
        default=str(host.last_game or ""),
        hint="Or drop the file on this window.",
    )
    if host.seat.side:
        text = "Your own concealed and hidden counters are noted from it, in private."
    else:
        text = "Save the game in VASL, as a .vsav file. What is concealed or hidden in it stays secret."
    host.ask(GAME, Form("game", text, (field,), "Read"), read)


def open_game(host: CampaignHost, path: Path) -> None:
    def read() -> Iterator[str]:
        yield "Reading the game…"
        _take_up(host, path, _survey(host.seat.view, path))

    host.work(read())


def _survey(view: View, path: Path, password: str = "") -> Survey:
    """The game itself, with both sides' secrets, is let go of here."""
    game, catalogue = read_game(path, password), public_catalogues(view)
    sides = sides_in_campaign(catalogue)
    check_is_of(game, sides, " and ".join(side.name for side in view.card.sides.values()))
    if password and view.state.side:
        check_password(game, sides, view.state.side)
    return survey_of(game, catalogue, sides, view.state.side, view.public.vasl_memory.ids)


def _take_up(host: CampaignHost, path: Path, survey: Survey) -> None:
    host.last_game = path
    if host.seat.side:
        _ask_for_password(host, host.seat.view, path, survey)
        return
    if survey.plan is None:
        raise BadInput("That game has no boards, so none of its counters is in a hex.")
    names = [board.name for board in layout_of(survey.plan).boards]

    def review() -> Iterator[str]:
        faults: list[str] = []
        if folder := boards_folder.find_folder():
            yield from _read_boards(host, found := BoardsFound(folder), names)
            faults = found.faults
        _offer(host, survey, faults)

    if host.campaign.public.plan is None and not host.campaign.public.boards_read and not boards_folder.find_folder():
        _ask_for_folder(host, lambda: host.work(review()))
    else:
        host.work(review())


def _offer(host: CampaignHost, survey: Survey, faults: list[str]) -> None:
    host.seat.abandon()
    review = GameReview(host.campaign.public_view, survey).run(faults)

    def go_on(answer: object) -> None:
        try:
            question = review.send(answer)
        except StopIteration as done:
            _record(host, done.value)
        else:
            host.ask(GAME, question, lambda reply: host.do_next(partial(go_on, reply)))

    go_on(None)


def _record(host: CampaignHost, facts: list[PublicFact]) -> None:
    if not facts:
        return
    earlier = host.question_panel
    host.seat.record(*facts)
    host.catch_up()
    if isinstance(earlier, FormPanel) and isinstance(host.question_panel, FormPanel):
        host.question_panel.keep_typing_of(earlier)


def _ask_for_password(host: CampaignHost, view: SideView, path: Path, survey: Survey) -> None:
    """Whether it is asked depends only on what this side has to hide, and never on what the game holds."""
    if not works_to_place(view):
        _ask_about_own_hexsides(host, view, survey)
        return

    def read(values: Values) -> None:
        with_works = _survey(view, path, values["password"]) if values["password"] else survey
        host.do_next(partial(_ask_about_own_hexsides, host, view, with_works))

    text = (
        "What is your VASSAL password? Hidden mines and fortifications have no colour, so only that shows which are "
        "yours. It is compared with the game, and not kept."
    )
    hint = "Leave it empty if you both use the same one, and write those records by hand."
    host.ask(
        GAME, Form("password", text, (Field("password", "Password", str, Typing.SECRET, hint=hint),), "Go on"), read
    )


def _ask_about_own_hexsides(host: CampaignHost, view: SideView, survey: Survey) -> None:
    secret = [sighted for sighted in survey.counters if sighted.visibility is not Visibility.SEEN]
    stacks = hexside_stacks(Survey(survey.plan, secret))

    def note(values: Values) -> None:
        _note_own_stacks(host, view, survey.decided({stack.hexes: values[stack.field.key] for stack in stacks}))

    if stacks:
        form = Form("hexsides", "In which hex is each?", tuple(stack.field for stack in stacks), "Go on")
        host.ask(GAME, form, lambda values: host.do_next(partial(note, values)))
    else:
        note({})


def _note_own_stacks(host: CampaignHost, view: SideView, survey: Survey) -> None:
    plan = view.public.plan

    def stacks(visibility: Visibility) -> str:
        lines = stack_lines(survey.position(visibility), view.side, public_catalogues(view))
        return "\n".join(
            f"{location}: {words}" for location, words in lines if not plan or find_hex(plan, location.hex)
        )

    concealed, hidden = stacks(Visibility.CONCEALED), stacks(Visibility.HIDDEN)
    if not (concealed or hidden):
        raise BadInput("That game has nothing of yours concealed or hidden on this campaign's boards.")
    host.visit(note_own_stacks.id, concealed, hidden)
