"""A roll or a batch of them, with the players' dice or the app's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from plcompanion.engine.basics.dice import Dice, Modifier, check_dice
from plcompanion.engine.basics.errors import BadInput, PlainError
from plcompanion.engine.questions.forms import Field, Form, Values, number, yes_no
from plcompanion.engine.questions.rolls import Outcome, Roll, Rolls, Throw
from plcompanion.ui.kit.panel import Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, heading, paragraph, row
from plcompanion.ui.prompts.odds import drm_rows, odds_rows
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel

Draw = Callable[[Sequence[Roll[Any]]], list[Dice]]

_TEN = 10


class RollsPanel(QuestionPanel[Rolls], ListPanel):
    def __init__(self, question: Rolls, context: QuestionContext, draw_dice: Draw) -> None:
        super().__init__(question, context)
        self.rolls = question.rolls
        self.throws = [Throw(()) for _ in self.rolls]
        self._draw_dice = draw_dice
        self.unseen = ""
        """The results, while they are being sent without having been shown."""
        self._just_typed: list[tuple[int, int]] = []
        """The place and face of each die that has been typed since the cursor was last moved by hand."""

    @property
    def length(self) -> int:
        return len(self.rolls)

    def keys(self) -> list[Key]:
        return [
            Key("1", None, "dice", f"1-{self.rolls[self.cursor].table.faces}"),
            Key("space", self.roll, "roll all" if self.length > 1 else "roll"),
            Key("g", self._roll_and_go_on, "roll & go on", footer=bool(self._waiting)),
            Key("enter", self.choose, "accept", footer=not self._waiting),
            Key("a", self._adjust, "DRM"),
            Key("backspace", self._erase, "take back a die", footer=False),
            *ListPanel.keys(self),
        ]

    def typed(self, character: str) -> bool:
        if character not in "0123456789":
            return False
        face, faces = int(character), self.rolls[self.cursor].table.faces
        if faces == _TEN:
            face = face or _TEN
            self._mend_a_ten()
        try:
            check_dice((face,), 1, faces)
        except BadInput as error:
            self.refuse(error)
            return True
        self.clear_error()
        self._just_typed.append((self.cursor, face))
        self._set(self.cursor, (face,) if self._thrown(self.cursor) else (*self.throws[self.cursor].dice, face))
        if self._thrown(self.cursor):
            self.cursor = next(iter(self._waiting), self.cursor)
        return True

    def _mend_a_ten(self) -> None:
        """The die shows 0, but players also type 10. That reads as two dice, until one key too many follows."""
        match self._just_typed[-2:]:
            case [(first, 1), (second, 10)] if first != second and not self._waiting:
                self._set(first, (_TEN,))
                self._set(second, ())

    def go_to(self, place: int) -> None:
        self.cursor, self._just_typed = place, []

    def roll(self) -> None:
        self.clear_error()
        waiting = self._waiting
        try:
            drawn = self._draw_dice([self.rolls[place] for place in waiting])
        except PlainError as error:
            self.refuse(error)
            return
        for place, dice in zip(waiting, drawn, strict=True):
            self._set(place, dice)

    def _roll_and_go_on(self) -> None:
        self.roll()
        if not self._waiting:
            self.unseen = "\n".join(map(self._result, range(self.length)))
            self.choose()
            self.unseen = ""

    def _result(self, place: int) -> str:
        roll, throw = self.rolls[place], self.throws[place]
        faces, drm = "".join(span.text for span in self._faces(place)), throw.drm(roll)
        return f"{roll.subject}: {faces}{f' {drm:+d}' if drm else ''} → {Outcome(roll, throw).reading}"

    def choose(self) -> None:
        if waiting := self._waiting:
            self.cursor = waiting[0]
            dice = "the die" if self.rolls[self.cursor].table.dice == 1 else "both dice, the coloured one first"
            self.error = f"Type {dice}, or press Space for the app's."
        else:
            self.send(tuple(self.throws))

    def draw(self, width: int) -> Page:
        roll, throw = self.rolls[self.cursor], self.throws[self.cursor]
        thrown = self._thrown(self.cursor)
        reading = Outcome(roll, throw).reading if thrown else ""
        odds = odds_rows(roll, throw.drm(roll), reading, width)
        drm = drm_rows(roll, throw, width) if odds or roll.modifiers or throw.agreed else []
        complaint = self.complaint(width)
        name = [heading(f"{roll.table.title} ({roll.table.rule})", width, "dim")]
        if self.length > 1:
            bottom = [*(complaint or [BLANK]), *(name if drm else []), *drm, BLANK, *odds]
            return Page(self._batch(width), self.introduction(width), bottom, self.cursor)
        named_already = roll.subject in (roll.table.title, *self.title.split())
        subject = [] if named_already else paragraph(roll.subject, width, "bold")
        result = [row("  ", *self._faces(self.cursor), "  ", Span(self._sum(self.cursor)), click=self._click_dice)]
        if thrown:
            span = roll.table.span(sum(throw.dice) + throw.drm(roll))
            why = "Original 2" if sum(throw.dice) == 2 and roll.on_two else f"Final {span}"
            result.append(row(Span(f"  → {reading}", "accent bold"), Span(f"  {why}", "dim"), click=self._click_dice))
        else:
            result.append(row(Span("  Your dice, or Space for ours.", "dim"), click=self._click_dice))
        body = [*self.introduction(width), *subject, *drm]
        return Page(body, bottom=[BLANK, *result, *(complaint or [BLANK]), *(name if odds else []), *odds])

    def _batch(self, width: int) -> list[TextRow]:
        longest = max((roll.table.wording(result) for roll in self.rolls for _, result in roll.table.rows), key=len)
        cells = [
            (
                roll.subject,
                f"{throw.drm(roll):+d}" if throw.drm(roll) else "",
                "".join(span.text for span in self._faces(place)).strip(),
                str(sum(throw.dice) + throw.drm(roll)) if self._thrown(place) else "",
                self._reading_beyond_the_total(place),
            )
            for place, (roll, throw) in enumerate(zip(self.rolls, self.throws, strict=True))
        ]
        columns = Columns([*cells, ("", "", "", "12", longest)], width - 2, right=(1, 3), gap=1)
        return [
            self.list_row(place, *columns.spans(shown, [roll.side or "", "dim", "bold", "", "accent bold"]))
            for place, (roll, shown) in enumerate(zip(self.rolls, cells, strict=True))
        ]

    def _reading_beyond_the_total(self, place: int) -> str:
        roll, throw = self.rolls[place], self.throws[place]
        reading = Outcome(roll, throw).reading if self._thrown(place) else ""
        return "" if roll.table.is_the_roll_itself else reading

    def _faces(self, place: int) -> list[Span]:
        count, dice = self.rolls[place].table.dice, self.throws[place].dice
        inks = ("error", "bold")[-count:]  # The coloured die comes first.
        faces = [f"[{dice[at] if at < len(dice) else ' '}]" for at in range(count)]
        return [Span(face, ink) for face, ink in zip(faces, inks, strict=True)]

    def _sum(self, place: int) -> str:
        if not self._thrown(place):
            return ""
        total, drm = sum(self.throws[place].dice), self.throws[place].drm(self.rolls[place])
        return f"{total} {'-' if drm < 0 else '+'} {abs(drm)} = {total + drm}"

    def _click_dice(self) -> None:
        if self._waiting:
            self.roll()
        else:
            self.choose()

    def _thrown(self, place: int) -> bool:
        return len(self.throws[place].dice) == self.rolls[place].table.dice

    @property
    def _waiting(self) -> list[int]:
        return [place for place in range(self.length) if not self._thrown(place)]

    def _set(self, place: int, dice: Dice) -> None:
        self.throws[place] = replace(self.throws[place], dice=dice)

    def _erase(self) -> None:
        self._just_typed = []
        self.clear_error()
        if not self.throws[self.cursor].dice:
            self.move(-1)
        self._set(self.cursor, self.throws[self.cursor].dice[:-1])

    def _adjust(self) -> None:
        place = self.cursor
        roll, throw = self.rolls[place], self.throws[place]
        fields = (
            number("extra", "Extra DRM", sum(modifier.value for modifier in throw.agreed), -20, 20),
            *(
                yes_no(f"strike {at}", f"Strike {modifier.value:+d} {modifier.reason}", modifier in throw.struck)
                for at, modifier in enumerate(roll.modifiers)
            ),
            Field("reason", "Reason", default=throw.reason),
        )

        def keep(values: Values) -> None:
            struck = tuple(modifier for at, modifier in enumerate(roll.modifiers) if values[f"strike {at}"])
            agreed = (Modifier(values["extra"], values["reason"]),) if values["extra"] else ()
            if (struck or agreed) and not values["reason"]:
                raise BadInput("Give a reason; it goes in the log.")
            self.throws[place] = Throw(throw.dice, agreed, struck, values["reason"])

        self.context.ask("Agreed DRM", Form("drm", roll.subject, fields), keep)
