"""A form: typed and picked fields, with what they come to shown as they are filled in."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from rich.cells import cell_len

from plcompanion.asl.reader.doubts import Unclear
from plcompanion.engine.basics.errors import BadInput, PlainError
from plcompanion.engine.basics.text import either
from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing
from plcompanion.ui.kit.draft import Draft
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, FieldPart, Span, TextRow, fit, heading, paragraph, pointer, row
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel, button

_TEXTUAL = (Typing.WORDS, Typing.LIST, Typing.LINES, Typing.SECRET)
_MOST_LINES = 6
"""A longer text scrolls while it is edited, so that what it comes to stays in view."""
_ROOM_BESIDE_LABEL = 30
_QUICKLY_TYPED = 24


class FormPanel(QuestionPanel[Form], ListPanel):
    """Enter goes down the fields one by one, and sends the form from the last one above the button."""

    def __init__(self, question: Form, context: QuestionContext) -> None:
        super().__init__(question, context)
        self.fields = sorted(question.fields, key=lambda field: field.extra)
        self.drafts = [Draft(field.default, field.longest, field.typing is Typing.SECRET) for field in self.fields]
        self._offered: list[str] = []
        """The suggestions that Right is cycling through."""
        needed = sum(not field.extra for field in self.fields)
        self._above = needed or len(self.fields)
        """How many fields stand above the button."""
        self._on_button = not (needed or context.from_top)

    @property
    def length(self) -> int:
        return len(self.fields) + 1

    @property
    def field(self) -> Field | None:
        """None on the button."""
        return None if self._on_button else self.fields[self.cursor]

    @property
    def draft(self) -> Draft | None:
        typing = self.field and self.field.typing is not Typing.PICK and not self.busy
        return self.drafts[self.cursor] if typing else None

    @property
    def texts(self) -> dict[str, str]:
        return {field.key: draft.text for field, draft in zip(self.fields, self.drafts, strict=True)}

    @property
    def has_unsent_text(self) -> bool:
        """More than is quickly typed again."""
        changed = (draft for field, draft in zip(self.fields, self.drafts, strict=True) if draft.text != field.default)
        return sum(len(draft.text) for draft in changed if not draft.secret) > _QUICKLY_TYPED

    @property
    def _untouched(self) -> bool:
        """Only then may typing on the button go to the first field, since it spoils nothing."""
        return all(draft.text == field.default for field, draft in zip(self.fields, self.drafts, strict=True))

    @property
    def _enter_sends(self) -> bool:
        return self._on_button or self.cursor + 1 in (self._above, len(self.fields))

    def keep_typing_of(self, earlier: "FormPanel") -> None:
        """In each field that is filled in as it was then."""
        typed = {
            (field.key, field.default): draft.text for field, draft in zip(earlier.fields, earlier.drafts, strict=True)
        }
        for field, draft in zip(self.fields, self.drafts, strict=True):
            if (text := typed.get((field.key, field.default), draft.text)) != draft.text:
                draft.set(text)

    def fill_in(self, saved: Mapping[str, str]) -> None:
        for at, field in enumerate(self.fields):
            if key_of(field.key) in saved and field.typing is not Typing.SECRET:
                text = field.from_saved(saved[key_of(field.key)])
                draft = self.drafts[at]
                draft.set(text or (field.default if field.option_keys else ""))
                draft.fresh = not draft.many_lines

    def keys(self) -> list[Key]:
        word = self.question.button.lower()
        enter = Key("enter", self.choose, word if self._enter_sends else "next")
        send = Key("ctrl+s", self.submit, "" if self._enter_sends else word)
        own = self._field_keys(self.field) if self.field else []
        tabs = [Key("tab", partial(self._tab, 1), "next field", footer=False), Key("shift+tab", partial(self._tab, -1))]
        # A text field's editor takes it first. Elsewhere on the form it must not throw the typing away.
        undo = Key("ctrl+z", self.clear_error, "undo typing", footer=False)
        return [enter, *self.overrule_keys(), MOVE, *own, send, *tabs, undo, *ListPanel.keys(self)]

    def move(self, by: int) -> None:
        """The button has its place among the fields. With nothing below it, down goes round to the first."""
        round_to_top = by == 1 and self._on_button and self._above == len(self.fields)
        self._go_to_stop(0 if round_to_top else max(0, min(self._stop + by, len(self.fields))))

    @property
    def _stop(self) -> int:
        """The cursor's place among the fields and the button."""
        return self._above if self._on_button else self.cursor + (self.cursor >= self._above)

    def _go_to_stop(self, stop: int) -> None:
        self.go_to(min(stop - (stop > self._above), len(self.fields) - 1))
        self._on_button = stop == self._above

    def _tab(self, by: int) -> None:
        self._go_to_stop((self._stop + by) % self.length)

    def _field_keys(self, field: Field) -> list[Key]:
        if field.typing not in _TEXTUAL:
            return [
                Key("right", partial(self._change, 1), "change", "←→", before_editor=True),
                Key("left", partial(self._change, -1), before_editor=True),
            ]
        draft = self.drafts[self.cursor]
        if field.typing is Typing.LIST and draft.caret == len(draft.text) and (matches := self._matches()):
            return [Key("right", partial(self._complete, matches[0]), before_editor=True)]
        return []

    def takes(self, character: str) -> bool:
        field = self.field
        if field is None or field.typing is Typing.PICK or (character == "!" and self.can_overrule):
            return False
        if field.typing is Typing.NUMBER:
            return character in "0123456789-"
        return field.typing is not Typing.LIST or not (character == "?" or (character == "u" and self._takes_undo))

    def typed(self, character: str) -> bool:
        if self.field is None and character.isdigit() and self._untouched:
            self.go_to(0)
        return bool(self.busy)

    def pasted(self, text: str) -> str:
        if self.field is None and self.fields[0].typing is Typing.LIST and self._untouched:
            self.go_to(0)
        return self.field.tidied(text.strip("\r\n")) if self.field else ""

    def edited(self) -> None:
        self.clear_error()
        self._offered = []

    def refuse_typing(self, error: BadInput) -> None:
        self.clear_error()
        self.error = str(error)

    def go_to(self, place: int) -> None:
        self.cursor, self._offered, self._on_button = place, [], False

    def click(self, place: int) -> None:
        self.go_to(place)

    def choose(self) -> None:
        if self._enter_sends:
            self.submit()
            return
        try:
            self.fields[self.cursor].read(self.drafts[self.cursor].text)
        except BadInput as error:
            self.refuse(error)
        else:
            self.clear_error()
            self.go_to(self.cursor + 1)

    def submit(self) -> None:
        self.send(self.texts)

    def refuse(self, error: PlainError) -> None:
        super().refuse(error)
        if isinstance(error, BadField):
            self.go_to(next((at for at, field in enumerate(self.fields) if field.key == error.key), self.cursor))
        if field := self.field:
            draft = self.drafts[self.cursor]
            draft.fresh = field.typing is Typing.NUMBER
            if field.typing is Typing.SECRET:
                draft.set("")
            if (unclear := _doubt_behind(error)) and self.context.clarify:
                if not draft.many_lines:
                    draft.set(draft.text.strip())  # The rewordings are of the text without its outer spaces.
                self.context.clarify(field, unclear, self.reword)

    def reword(self, text: str) -> None:
        """The cursor stays, so that the player sees what it now comes to before he goes on."""
        self.clear_error()
        if text:
            self.drafts[self.cursor].set(text)

    def draw(self, width: int) -> Page:
        label_width = min(max(cell_len(field.label) for field in self.fields), (width - 2) * 3 // 5) + 2
        send = button(self.question.button, self.submit, current=self.field is None)
        body: list[TextRow] = []
        focus, focus_height = 0, 1
        for place, field in enumerate(self.fields):
            if place == self._above:
                body += [BLANK, send]
                focus = len(body) - 1 if self._on_button else focus
            if title := field.heading or ("If needed" if place == self._above else ""):
                body += [*([BLANK] if body else []), heading(title, width, "dim")]
            rows = self._field_rows(place, label_width, width)
            if field is self.field:
                focus, focus_height = len(body), len(rows)
            body += rows
        notes = self.complaint(width) or paragraph(self._preview(), width, "accent")
        guidance = [*paragraph(self.field.hint if self.field else "", width, "dim"), *self._suggestions(width)]
        if field_in_use := self.field:
            text, label = self.drafts[self.cursor].shown, field_in_use.label
            long_pick = field_in_use.typing is Typing.PICK and cell_len(text) > width - label_width - 6
            if cell_len(label) > label_width - 2 or long_pick:
                guidance = [*paragraph(f"{label}: {text}", width)[:4], *guidance]
        bottom = [BLANK, send] if self._above == len(self.fields) else []
        if notes or guidance:
            bottom += [BLANK, *notes, *guidance]
        return Page(
            body, self.introduction(width), bottom, focus, pinned=len(self.fields) > 14, focus_height=focus_height
        )

    def _field_rows(self, place: int, label_width: int, width: int) -> list[TextRow]:
        field, draft = self.fields[place], self.drafts[place]
        current = field is self.field
        label = Span(fit(field.label, label_width - 2) + "  ", "" if current or not field.extra else "dim")
        line = partial(row, click=partial(self.go_to, place), current=current)
        column = label_width + 2
        room = width - column
        # Beside a long label there would be no room to read a long text, or what it comes to.
        indent = column if room > _ROOM_BESIDE_LABEL else 4
        if field.typing is Typing.PICK:
            back, forth = (partial(self._click_arrow, place, by) for by in (-1, 1))
            arrows = "accent" if current else "faint"
            text = draft.text if cell_len(draft.text) <= room - 4 else fit(draft.text, room - 4)
            value = [Span("‹ ", arrows, back), Span(text, "bold", forth), Span(" ›", arrows, forth)]
            rows = [line(pointer(current), label, *value)]
        elif cell_len(draft.text) < room or draft.secret or not (current or field.typing is Typing.LIST):
            text, ink = (draft.shown, "bold") if draft.text or current else ("·" * min(room, 6), "faint")
            rows = [line(pointer(current), label, Span(fit(text, room), ink), field=FieldPart(draft, column, room))]
        else:
            rows = [] if indent == column else [line(pointer(current), label)]
            for number, text in enumerate(draft.lines(width - indent)[: _MOST_LINES if current else None]):
                lead = (" " * indent,) if rows else (pointer(current), label)
                rows.append(line(*lead, Span(text, "bold"), field=FieldPart(draft, indent, width - indent, number)))
        echo, ink = self._echo(field, draft.text)
        return [*rows, *paragraph(echo, width, ink, Span(" " * indent))]

    def _echo(self, field: Field, text: str) -> tuple[str, str]:
        """What the field is read as, and its ink."""
        try:
            return field.echo(field.read(text)) if field.echo else "", "accent"
        except Unclear as unclear:
            meanings = [rewording.meaning for rewording in unclear.rewordings]
            return (f"{either(meanings)}?", "warning") if len(meanings) > 1 else ("not read yet", "dim")
        except BadInput:
            return "not read yet" if field.whose or (field.echo and text) else "", "dim"

    def _preview(self) -> str:
        with suppress(BadInput):
            if self.question.preview:
                return self.question.preview(self.question.read(self.texts))
        return ""

    def _suggestions(self, width: int) -> list[TextRow]:
        if self.field is None or self.field.typing is not Typing.LIST or not (matches := self._matches()):
            return []
        spans, used = [Span("Press ", "dim"), Span("→", "accent bold"), Span(" for ", "dim")], 12
        for match in matches:
            used += cell_len(match) + 2
            if used <= width + 2:
                spans += [Span(match, "dim underline", partial(self._complete, match)), Span("  ")]
        return [row(*spans)]

    def _split(self) -> tuple[str, str]:
        """The text before the item being typed (with its count), and that item."""
        draft = self.drafts[self.cursor]
        text = "" if draft.fresh and draft.text == "0" else draft.text
        start = text.rfind(",") + 1
        count, x, _ = text[start:].partition("x")
        if x and count.strip().isdigit() and len(count.strip()) < 3:
            start += len(count + x)
        before = f"{text[:start]} " if start else ""
        return before, text[start:].strip()

    def _matches(self) -> list[str]:
        assert self.field
        item = self._split()[1]
        if item in self._offered:
            after = self._offered.index(item) + 1
            return self._offered[after:] + self._offered[:after]
        return [option for option in self.field.options if item.casefold() in option.casefold() and option != item]

    def _complete(self, match: str) -> None:
        self._offered = self._offered if match in self._offered else self._matches()
        self.drafts[self.cursor].set(self._split()[0] + match)

    def _change(self, by: int) -> None:
        assert self.field
        self.clear_error()
        field, draft = self.field, self.drafts[self.cursor]
        if field.typing is Typing.PICK:
            options = list(field.options)
            draft.set(options[(options.index(draft.text) + by) % len(options)])
        else:
            with suppress(BadInput):
                stepped = str(field.read(draft.text) + by)
                field.read(stepped)  # Refuses a step past either limit.
                draft.set(stepped)
                draft.fresh = True

    def _click_arrow(self, place: int, by: int) -> None:
        self.go_to(place)
        self._change(by)

    @property
    def _takes_undo(self) -> bool:
        """No list begins with u, so in one that has not been touched the key still undoes."""
        draft = self.drafts[self.cursor]
        return self.fields[self.cursor].typing is Typing.LIST and (draft.fresh or not draft.text)


def _doubt_behind(error: BaseException | None) -> Unclear | None:
    return error if error is None or isinstance(error, Unclear) else _doubt_behind(error.__cause__)
