"""Carries a flow through in the terminal: its questions become dialogs, or pages of the passphrase screen."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from plcompanion.asl.reader.doubts import Unclear
from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.questions.forms import Field
from plcompanion.flows.common.counters import clarify
from plcompanion.flows.common.requests import Ask, Begin, FlowOf, Hide, ReadOldRecord, Request, TakeSeat, Working
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.passphrase import PassphraseScreen

CarryOut = Callable[[Request, Action], object]
"""Does what only a game's screen can. After a request that waits for the players, it is to call the action."""
_WAITS = (Begin, TakeSeat, ReadOldRecord, Hide)


class FlowRunner:
    def __init__(
        self,
        screen: AppScreen,
        flow: FlowOf[Any],
        carry_out: CarryOut | None = None,
        then: Callable[[Any], object] = lambda result: None,
    ) -> None:
        self._screen, self._flow, self._carry_out, self._then = screen, flow, carry_out, then
        self._alone: PassphraseScreen | None = None

    def go_on(self, reply: Any = None) -> None:
        """Until the flow waits for the players. From its first slow part on, keys typed meanwhile wait for it."""
        stretch = self._stretch(reply)
        if (words := next(stretch, None)) is not None:
            self._screen.companion.work(chain([words], stretch))

    def _stretch(self, reply: Any) -> Iterator[str]:
        while True:
            try:
                request, reply = self._flow.send(reply), None
            except StopIteration as end:
                self._then(end.value)
                return
            if isinstance(request, Ask):
                self._ask(request)
                return
            if isinstance(request, Working):
                yield request.words
                continue
            assert self._carry_out
            alone, self._alone = self._alone, None
            if alone and not isinstance(request, TakeSeat | ReadOldRecord):  # Those take its place.
                self._screen.companion.close_screen()
            self._carry_out(request, self.go_on)
            if isinstance(request, _WAITS):
                return

    def _ask(self, ask: Ask) -> None:
        screen = self._screen
        if ask.alone is None:
            screen.ask(ask.title, ask.question, lambda reply: screen.do_next(partial(self.go_on, ask.take(reply))))
            return
        is_new = self._alone is None
        alone = self._alone = self._alone or PassphraseScreen(screen.companion, ask.alone)
        alone.pages.clear()  # With any passphrase that was typed there.
        alone.turn_to(ask.title, ask.question, partial(self._take_alone, alone, ask))
        if is_new:
            screen.companion.open_screen(alone)

    def _take_alone(self, alone: PassphraseScreen, ask: Ask, reply: Any) -> None:
        def take(worked: Any) -> None:
            try:
                taken = ask.take(worked)
            except PlainError as error:
                alone.pages[-1].refuse(error)  # This also empties the field, which would open for whoever came next.
            else:
                self.go_on(taken)

        if slow := ask.slow:
            alone.wait_for(slow.words, lambda: partial(take, slow.work(reply)))
        else:
            take(reply)


def clarify_on(screen: AppScreen, field: Field, unclear: Unclear, reword: Callable[[str], None]) -> None:
    screen.redraw()  # The caret has gone to the doubt, and an editor does not follow it beneath a dialog.
    flow = clarify(screen.seat, field, unclear)
    FlowRunner(screen, flow, then=lambda text: None if text is None else reword(text)).go_on()
