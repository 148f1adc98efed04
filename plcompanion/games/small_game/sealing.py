"""An occasion on which the sides take the laptop alone, write down what they hide, and seal it."""

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.agenda import Agenda
from plcompanion.engine.questions.base import Notice, Option
from plcompanion.engine.questions.side_call import SideCall
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.small_game.facts import OccasionPassed, RecordsSealed, SidesCalled
from plcompanion.games.small_game.hidden import write_hidden
from plcompanion.games.small_game.proofs import claim_of
from plcompanion.games.small_game.view import SEAL, AnySmallView
from plcompanion.tabletop.seals.proving import close_seals, give_seal
from plcompanion.tabletop.state.seals import SET_UP, Occasion


def call_sides(view: AnySmallView, key: str, sides: tuple[Side, ...], text: str, button: str) -> Part[None]:
    """A set-up always waits for its button, since the counters have still to be laid out."""
    occasion = Occasion(key, view.scenario)
    yield SidesCalled(occasion, sides)
    while key == SET_UP or view.public.awaited:
        if (yield SideCall("call", text, button, _unfinished(view))):
            break
    yield close_seals(view, occasion, view.occasion_words(occasion))
    yield OccasionPassed(occasion, view.public.awaited)


def _unfinished(view: AnySmallView) -> str:
    for side in view.public.awaited:
        if side in view.public.seated:
            return f"The {view.name(side)} side has begun in private and not sealed, so it could prove nothing."
    return ""


def is_setting_up(view: AnySmallView) -> bool:
    return bool(view.public.occasion.key == SET_UP)


@Step.of("own-set-up", "Hidden set-up", private=True, applies=is_setting_up)
def list_hidden(view: AnySmallView) -> Script:
    """Write one record for each thing that you hide. In play you can reveal a record by itself, and your opponent sees
    whether it is as you sealed it.
    """
    records = {
        str(record.number): record.text
        for record in view.secrets.hidden.values()
        if not (record.revealed or record.rule)
    }
    options = (
        Option("new", "Write a hidden record"),
        *(Option(number, text, "change") for number, text in records.items()),
        Option("done", "That is all"),
    )
    begins = {"new": (write_hidden.id,), **{number: (write_hidden.id, number) for number in records}}
    settled = [f"{label}: {figure}." for label, figure in view.own_figures().items()]
    settled += (f"{record.text}." for record in view.secrets.hidden.values() if record.rule and not record.sealed)
    yield Agenda("hidden", "\n".join((*settled, "What do you hide?")), options, finish="done", begins=begins)
    return ""


@Step.of(SEAL, "Seal", private=True, hands_back=True)
def seal(view: AnySmallView) -> Script:
    """Sealing cannot be undone. You can still write or change a record, but revealing it will show that you did."""
    records = (("Record", record.text) for record in view.secrets.hidden.values() if not record.revealed)
    rows = [*view.own_figures().items(), *records] or [("Records", "none")]
    text = "Once you seal, any change shows when you reveal it. To change anything first, press u."
    if not view.public.sitting:
        text = "Play has gone on, so revealing any of these will show that it was NOT SEALED."
    yield Notice("seal", text, "Seal", (("", ""), *rows), grave=True)
    if view.side in view.public.awaited:
        yield RecordsSealed(view.public.occasion)
        claims = {number: claim_of(record) for number, record in view.secrets.hidden.items()}
        yield from give_seal(view, view.public.occasion, claims, overruled=False)  # `SideSealed` counts those.
    return ""
