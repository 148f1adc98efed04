"""What each seat is offered in any game. A game adds its own entries."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.agenda import Agenda
from plcompanion.engine.questions.base import Option, Question
from plcompanion.engine.seat import AnySeat
from plcompanion.flows.common.exporting import export
from plcompanion.flows.common.hand_over import change_passphrase, hand_over, side_title
from plcompanion.flows.common.menu import Menu, MenuEntry, menu_of, offer
from plcompanion.flows.common.requests import AnswerPrompt, Begin, Destination, Flow, Hide, Say, Show, Undo, Visit, just
from plcompanion.store.file.session import Session
from plcompanion.tabletop.hidden_records import REVEAL_HIDDEN, WRITE_HIDDEN
from plcompanion.tabletop.moves import Move

GO_ON, HIDDEN_RECORDS = "go on", "Hidden records"
_SEND, _MERGE, _WAIT = "send", "merge", "wait"


class Computer(Protocol):
    folder: Path
    """Where the saves are."""
    last_game: Path | None
    """The VASL game that was last read."""


class Menus:
    unlock_label, hiding_label = "Unlock a side", "Write a hidden record"

    def __init__(self, session: Session, seat: AnySeat, computer: Computer) -> None:
        self.session, self.game, self.seat, self.computer = session, session.game, seat, computer

    def main_entries(self) -> list[MenuEntry]:
        return self._private_entries(self.seat.side) if self.seat.side else self._public_entries()

    def in_place_of(self, question: Question) -> Menu | None:
        """For a question that is answered by doing something, such as taking the laptop."""
        return self._agenda(question) if isinstance(question, Agenda) else None

    def _agenda(self, agenda: Agenda) -> Menu:
        """A side's steps open over its list, so that backing out of one does not hide its screen."""
        opening = Begin if self.seat.side else Visit
        flows = {option.key: just(AnswerPrompt(option.key)) for option in agenda.options}
        flows |= {key: just(opening(step, tuple(subject))) for key, (step, *subject) in agenda.begins.items()}
        public = self.game.public
        if self.seat.side or not (public.in_battle and public.have_records):
            return Menu(agenda, flows)
        *others, last = agenda.options
        options = (*others, Option(REVEAL_HIDDEN, "Reveal hidden records", shortcut="h"), last)
        return Menu(
            replace(agenda, options=options),
            flows | {REVEAL_HIDDEN: partial(self._offer_sides, "Reveal", REVEAL_HIDDEN)},
        )

    def edit_hidden(self, record: str = "") -> Flow:
        yield Begin(WRITE_HIDDEN, (record,))

    def when_nothing_is_asked(self) -> Menu:
        if self.seat.side is None:
            return self._ending()
        text, entries = self.idle_side_entries()
        return menu_of((*entries, MenuEntry(HIDDEN_RECORDS, just(Show(Destination.HIDDEN_RECORDS)))), text)

    def public_entries(self) -> list[MenuEntry]:
        raise NotImplementedError

    def terms_entries(self) -> list[MenuEntry]:
        return []

    def ending_entry(self) -> MenuEntry:
        raise NotImplementedError

    def private_entries(self) -> list[MenuEntry]:
        return []

    def last_private_entries(self) -> list[MenuEntry]:
        return []

    def idle_side_entries(self) -> tuple[str, list[MenuEntry]]:
        text = "Your records are now open to both players." if self.game.public.over else "Nothing is asked of you now."
        return text, [MenuEntry("Hide, and hand the laptop back", just(Hide()))]

    def side_entry(
        self, side: Side, note: str = "", *, lost: bool = False, earlier: bool = False, step: str = ""
    ) -> MenuEntry:
        flow = partial(hand_over, self.session, side, lost=lost, earlier=earlier, step=step)
        return MenuEntry(side_title(self.game.public_view, side), flow, note, side)

    def offer_unlock(self) -> Flow:
        return self._offer_sides("Unlock")

    def _offer_sides(self, title: str, step: str = "") -> Flow:
        sides = (replace(self.side_entry(side, step=step), shortcut=str(key)) for key, side in enumerate(SIDES, 1))
        return offer(title, sides, "Who takes the laptop?")

    def offer_two_computers(self) -> Flow:
        from plcompanion.flows.common.two_computers import offer_menu  # Merging loads SQLModel.

        return offer_menu(self.session, self.computer.folder)

    def _public_entries(self) -> list[MenuEntry]:
        session = self.session
        entries = [
            MenuEntry(self.unlock_label, self.offer_unlock),
            *self._undo_entries(),
            *self.public_entries(),
            MenuEntry("Write a note, such as an agreed ruling", just(Begin("note"))),
            MenuEntry("Export the public record", partial(export, session, self.seat)),
            MenuEntry("Two computers: send, merge or share a folder", self.offer_two_computers),
            *self.terms_entries(),
        ]
        if not (self.game.agreement.open_play or self.game.public.over):
            sides = [self.side_entry(side, lost=True) for side in SIDES if session.has_lock(side)]
            text = "Who has lost both passphrase and recovery code?"
            entries.append(MenuEntry("Passphrase and code both lost", partial(offer, "A new record", sides, text)))
        if displaced := [self.side_entry(side, earlier=True) for side in SIDES if len(session.file.locks(side)) > 1]:
            text = "Who has an earlier passphrase, or its recovery code?"
            entries.append(MenuEntry("Take a record back", partial(offer, "Take a record back", displaced, text)))
        return entries

    def _private_entries(self, side: Side) -> list[MenuEntry]:
        changing = MenuEntry("Change your passphrase", partial(change_passphrase, self.session, side))
        return [
            MenuEntry(self.hiding_label, self.edit_hidden),
            *self._undo_entries(),
            *self.private_entries(),
            MenuEntry("Write a private note", just(Begin("own-note"))),
            MenuEntry("Export your record", partial(export, self.session, self.seat)),
            *([] if self.session.clear_key(side) else [changing]),
            *self.last_private_entries(),
            MenuEntry("Hide", just(Hide())),
        ]

    def _undo_entries(self) -> list[MenuEntry]:
        label = self.seat.undo_label
        return [MenuEntry(f"Undo {label}", just(Undo()))] if label else []

    def _ending(self) -> Menu:
        view, move = self.game.public_view, self.game.whose_move()
        entries = [
            MenuEntry(f"{side_title(view, side)}: open the records", partial(hand_over, self.session, side), key=side)
            for side in move.sides
        ]
        text = f"It was {view.moment} {view.public.ending}."
        default: str | None = ""
        if self.session.file.progress.apart and (move.sides or self.session.sync_status.unsent):
            advice, posting, default = self.advice_apart(
                move, "Your move: unlock once, and your records become public."
            )
            text, entries = f"{text}\n{advice}", [*entries, *posting]
        elif move.sides:
            text += "\nEach side unlocks once, and its records become public."
        return menu_of((*entries, self.ending_entry()), text, default)

    def advice_apart(self, move: Move, own_move: str) -> tuple[str, list[MenuEntry], str | None]:
        """On two computers: what to do next, the ways to do it, and the key of the likeliest."""
        status, view = self.session.sync_status, self.game.public_view
        posting = [
            MenuEntry("Write a copy to send", self._send_copy, key=_SEND),
            MenuEntry("Merge a copy that has come", self._ask_for_copy, key=_MERGE),
        ]
        if status.folder:
            posting = []
        if own := [side for side in move.sides if status.side in (side, "")]:
            if status.side:
                return own_move, posting, own[0]
            if len(own) > 1:
                return f"{own_move} Choose your own side.", posting, None
            return f"It is the {view.name(own[0])} side's move. If that is you, unlock.", posting, own[0]
        enemy = view.name(Side(status.side).enemy) if status.side else "other"
        if status.folder:
            if not move.sides:
                return "", [], GO_ON
            text = f"The {enemy} side is to {move.what}. Its move will come by itself through the shared folder."
            how = Say(f"The folder is looked at every second, and again whenever you open the {self.game.noun}.")
            return text, [MenuEntry("Wait, or quit and come back later", just(how), key=_WAIT)], _WAIT
        if status.unsent:
            why = f", so that he can {move.what}" if move.sides else ""
            return f"Now send the {enemy} player a copy{why}.", posting, _SEND
        text = f"The {enemy} side is to {move.what}. When its copy comes, drop it on this window or merge it."
        return text, posting, _MERGE

    def _send_copy(self) -> Flow:
        from plcompanion.flows.common.two_computers import send_copy

        return send_copy(self.session, self.computer.folder)

    def _ask_for_copy(self) -> Flow:
        from plcompanion.flows.common.two_computers import ask_for_copy

        return ask_for_copy(self.session)
