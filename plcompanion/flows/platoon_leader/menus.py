"""What the seats of a campaign are offered."""

from functools import partial

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Question
from plcompanion.engine.questions.side_call import SideCall
from plcompanion.flows.battle.menus import BattleMenus
from plcompanion.flows.common.menu import Menu, MenuEntry, menu_of, offer
from plcompanion.flows.common.menus import GO_ON
from plcompanion.flows.common.requests import (
    AnswerPrompt,
    Begin,
    Destination,
    Flow,
    Hide,
    Refresh,
    Say,
    Show,
    Visit,
    just,
)
from plcompanion.flows.platoon_leader.card_figures import offer_card_correction, offer_own_figures, show_terms
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.checklist import StepProgress, checklist
from plcompanion.games.platoon_leader.forms.to_do import to_do_lines
from plcompanion.games.platoon_leader.hidden.unplaced import works_to_place
from plcompanion.games.platoon_leader.set_up.after_play import ACCOUNT, sides_to_account
from plcompanion.games.platoon_leader.set_up.steps import LAY_OUT, is_setting_up, set_up_occasion
from plcompanion.games.platoon_leader.sittings.announcements import can_reveal
from plcompanion.games.platoon_leader.sittings.moves import ask_to_reopen, reopen_sitting, reveal
from plcompanion.games.platoon_leader.sittings.questions import HandOver
from plcompanion.games.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.tabletop.moves import Move

PULL_LIST = "Pull list"
_AT_ONE_LAPTOP = {
    "buy": "Each side now takes the laptop alone, in either order, to {} and lock in.",
    "unlock": "After a correction or an upgrade, a side that had locked in unlocks once more.",
    "reveal": "Both sides have locked in. The announcements are shown once each has unlocked to reveal its own.",
}
_OWN_MOVE = {
    "buy": "Your move: unlock to {} and lock in.",
    "unlock": "Your move: unlock once more, since a correction or an upgrade has outdated your lock-in.",
    "reveal": "Your move: both sides have locked in, so unlock to reveal your announcement.",
}


class CampaignMenus(BattleMenus):
    game: Campaign
    unlock_label = "Unlock a side: its records, or to concede"

    def in_place_of(self, question: Question) -> Menu | None:
        match question:
            case HandOver():
                return self._sittings()
            case SideCall():
                return self._set_up(question) if is_setting_up(self.game.public_view) else self._accounts(question)
        return super().in_place_of(question)

    def editor_step(self) -> str:
        return LAY_OUT if is_setting_up(self.seat.view) else super().editor_step()

    def _sittings(self) -> Menu:
        move = self.game.whose_move()
        sides = [self.side_entry(side, self._readiness(side, move)) for side in SIDES]
        duties = "roll for CP and ELR, buy," if self.game.public.ended else "buy"
        to_do = "".join(f"\n{line}" for line in to_do_lines(self.game.public_view)) if move.what == "buy" else ""
        if not self.session.file.progress.apart:
            return menu_of(sides, _AT_ONE_LAPTOP[move.what].format(duties) + to_do, move.sides[0])
        text, posting, default = self.advice_apart(move, _OWN_MOVE[move.what])
        return menu_of((*sides, *posting), text.format(duties) + to_do, default)

    def _readiness(self, side: Side, move: Move) -> str:
        public = self.game.public
        if side not in public.ready:
            return "begun" if side in public.seated else "to sit"
        if side in move.sides:
            return f"to {move.what}"
        return "✓ revealed" if public.has_revealed(side) else "✓ locked in"

    def _set_up(self, call: SideCall) -> Menu:
        """Once one side has sealed, the cursor starts on the other. Going on without it is never the default."""
        view, text = self.game.public_view, call.text
        if self.session.file.progress.apart:
            text = f"Each of you sets up on his own copy. When both have, merge them, and one goes on.\n{text}"
        given = {side: seal for (side, when), seal in view.public.seals_given.items() if when == set_up_occasion(view)}
        notes = {side: f"✓ sealed {seal.code}" if seal else "a draft" for side, seal in given.items()}
        sides = (self.side_entry(side, notes.get(side, "lay out and seal"), step=LAY_OUT) for side in SIDES)
        default = next((side for side in SIDES if not given.get(side)), GO_ON) if given else None
        pull_list = MenuEntry("Only see a side's pull list", self.offer_unlock)
        return menu_of((MenuEntry(call.button, just(AnswerPrompt()), key=GO_ON), *sides, pull_list), text, default)

    def _accounts(self, call: SideCall) -> Menu:
        awaited, done = sides_to_account(self.game.public_view), self.game.public.last.accounted
        notes = dict.fromkeys(awaited, "tick what came out") | dict.fromkeys(done, "✓ done")
        sides = (self.side_entry(side, notes.get(side, "take its stacks down"), step=ACCOUNT) for side in SIDES)
        return menu_of((*sides, MenuEntry(call.button, just(AnswerPrompt()), key=GO_ON)), call.text, awaited[0])

    def public_entries(self) -> list[MenuEntry]:
        public = self.game.public
        entries = [
            *self.position_entries(),
            MenuEntry("Visit a step that has passed", self.offer_visit),
            MenuEntry("Correct a figure, on the Roster", just(Show(Destination.ROSTER))),
        ]
        if takes_both_to_reopen(public):
            text = "It takes both sides. Each unlocks, presses x, and asks to reopen. Who is first?"
            reopening = partial(offer, "Reopen the sittings", list(map(self.side_entry, SIDES)), text)
            entries.insert(0, MenuEntry("Reopen the sittings", reopening))
        if public.in_battle:
            entries += self.reinforcement_entries()
        if not public.over:
            entries.append(MenuEntry("Correct a figure of the card", partial(offer_card_correction, self.seat.view)))
        if public.own_tables or public.described:
            entries.append(MenuEntry("Mend a table or counter of your own", partial(offer_own_figures, self.seat)))
        return entries

    def terms_entries(self) -> list[MenuEntry]:
        return [MenuEntry("The terms agreed, and doubtful figures", partial(show_terms, self.seat.view))]

    def ending_entry(self) -> MenuEntry:
        return MenuEntry("Debrief", just(Show(Destination.DEBRIEF)), key=GO_ON)

    def offer_visit(self) -> Flow:
        entries = (
            MenuEntry(
                item.step.heading, just(Visit(item.step.id)), "passed" if item.progress is StepProgress.PASSED else ""
            )
            for item in checklist(self.game.public_view, None)
            if item.visitable
        )
        return offer("Visit a step", entries)

    def may_hide_works(self) -> bool:
        return bool(self.seat.side and works_to_place(self.seat.view))

    def private_entries(self) -> list[MenuEntry]:
        return [
            *self._reopening_entries(),
            MenuEntry("Take stock of your counters", just(Begin("stock-take"))),
            self.own_stacks_entry(),
            MenuEntry("Correct your CP or FP", just(Begin("correct-purse"))),
        ]

    def last_private_entries(self) -> list[MenuEntry]:
        return [] if self.game.public.over else [MenuEntry("Concede the campaign", just(Begin("concede")))]

    def idle_side_entries(self) -> tuple[str, list[MenuEntry]]:
        public, (text, entries) = self.game.public, super().idle_side_entries()
        if takes_both_to_reopen(public):
            text = "An announcement has been revealed, so it takes both sides to reopen the sittings."
            entries += self._reopening_entries()
        elif public.sitting and not public.over:
            text = "You are locked in. Until either side reveals you may change your mind, which the log will show."
            entries.append(MenuEntry("Reopen the sitting", self._reopen))
            if can_reveal(public, self.seat.view.side):
                text = "Both sides have locked in. Once you reveal your announcement, it takes both of you to reopen."
                entries.insert(0, MenuEntry("Reveal your announcement", self._reveal))
        return text, [*entries, MenuEntry(PULL_LIST, just(Show(Destination.PULL_LIST)))]

    def _reopen(self) -> Flow:
        reopen_sitting(self.seat)
        yield Refresh()

    def _reveal(self) -> Flow:
        reveal(self.seat)
        yield Hide()

    def _reopening_entries(self) -> list[MenuEntry]:
        if not takes_both_to_reopen(self.game.public):
            return []
        asking = self.game.public.lockings.want_to_reopen
        if self.seat.side in asking:
            return [MenuEntry("Stop asking to reopen the sittings", partial(self._ask_to_reopen, wanted=False))]
        label = f"{'Agree' if asking else 'Ask'} to reopen the sittings"
        return [MenuEntry(label, partial(self._ask_to_reopen, wanted=True))]

    def _ask_to_reopen(self, *, wanted: bool) -> Flow:
        ask_to_reopen(self.seat, wanted=wanted)
        if self.seat.prompt:
            yield Say("The sittings are open again. Press u to go back through yours.")
            yield Show(Destination.STEPS)
            yield Refresh()
        else:
            yield Hide()
