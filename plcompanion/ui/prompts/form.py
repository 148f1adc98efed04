"""A form: typed and picked fields, with what they come to shown as they are filled in."""

from contextlib import suppress
from copy import copy
from functools import partial

from rich.cells import cell_len

from plcompanion.campaign.questions.forms import BadField, Field, Form, Typing
from plcompanion.rules.errors import BadInput, PlainError
from plcompanion.rules.text import clean_text, either
from plcompanion.rules.trays.doubts import Unclear
from plcompanion.ui.kit.line_editor import LineEditor
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, fit, heading, paragraph, pointer, row
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel, button

_TEXTUAL = (Typing.WORDS, Typing.LIST, Typing.SECRET)


class FormPanel(QuestionPanel[Form], ListPanel):
    """Enter goes down the fields one by one, and sends the form from the last one above the button."""

    def __init__(self, question: Form, context: QuestionContext) -> None:
        super().__init__(question, context)
        self.fields = sorted(question.fields, key=lambda field: field.extra)
        self.editors = [LineEditor(field.default) for field in self.fields]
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
    def texts(self) -> dict[str, str]:
        return {field.key: editor.text for field, editor in zip(self.fields, self.editors, strict=True)}

    @property
    def _untouched(self) -> bool:
        """Only then may typing on the button go to the first field, since it spoils nothing."""
        return all(editor.text == field.default for field, editor in zip(self.fields, self.editors, strict=True))

    @property
    def _enter_sends(self) -> bool:
        return self._on_button or self.cursor + 1 in (self._above, len(self.fields))

    def keys(self) -> list[Key]:
        word = self.question.button.lower()
        enter = Key("enter", self.choose, word if self._enter_sends else "next")
        send = Key("ctrl+s", self._send, "" if self._enter_sends else word)
        own = self._field_keys(self.field) if self.field else []
        return [enter, *self.overrule_keys(), MOVE, *own, send, *ListPanel.keys(self)]

    def move(self, by: int) -> None:
        """The button has its place among the fields. With nothing below it, down goes round to the first."""
        stop = self._above if self._on_button else self.cursor + (self.cursor >= self._above)
        round_to_top = by == 1 and self._on_button and self._above == len(self.fields)
        stop = 0 if round_to_top else max(0, min(stop + by, len(self.fields)))
        self.go_to(min(stop - (stop > self._above), len(self.fields) - 1))
        self._on_button = stop == self._above

    def _field_keys(self, field: Field) -> list[Key]:
        editor, label = self.editors[self.cursor], "" if field.typing in _TEXTUAL else "change"
        keys = [Key("right", partial(self._sideways, 1), label, "←→"), Key("left", partial(self._sideways, -1))]
        if field.typing is Typing.PICK:
            return keys
        keys += [
            Key("backspace", editor.backspace),
            Key("delete", editor.delete),
            Key("ctrl+u", partial(editor.set, "")),
            Key("home", partial(editor.move, -len(editor.text))),
            Key("end", partial(editor.move, len(editor.text))),
        ]
        return keys

    def takes(self, character: str) -> bool:
        field = self.field
        if field is None or field.typing is Typing.PICK or (character == "!" and self.can_overrule):
            return False
        if field.typing is Typing.NUMBER:
            return character in "0123456789-"
        return field.typing is not Typing.LIST or not (character == "?" or (character == "u" and self._takes_undo))

    def typed(self, character: str) -> bool:
        if self.busy:
            return True
        if self.field is None and character.isdigit() and self._untouched:
            self.go_to(0)
        if taken := self.takes(character):
            self._insert(character)
        return taken

    def pasted(self, text: str) -> None:
        if self.field is None and self.fields[0].typing is Typing.LIST and self._untouched:
            self.go_to(0)
        if (field := self.field) and field.typing is not Typing.PICK and not self.busy:
            self._insert(field.tidied(text.strip("\r\n")))

    def go_to(self, place: int) -> None:
        self.cursor, self._offered, self._on_button = place, [], False

    def click(self, place: int) -> None:
        self.go_to(place)

    def choose(self) -> None:
        if self._enter_sends:
            self._send()
            return
        try:
            self.fields[self.cursor].read(self.editors[self.cursor].text)
        except BadInput as error:
            self.refuse(error)
        else:
            self.clear_error()
            self.go_to(self.cursor + 1)

    def _send(self) -> None:
        self.send(self.texts)

    def refuse(self, error: PlainError) -> None:
        super().refuse(error)
        if isinstance(error, BadField):
            self.go_to(next((at for at, field in enumerate(self.fields) if field.key == error.key), self.cursor))
        if field := self.field:
            editor = self.editors[self.cursor]
            editor.fresh = field.typing is Typing.NUMBER
            if field.typing is Typing.SECRET:
                editor.set("")
            unclear = next((each for each in (error, error.__cause__) if isinstance(each, Unclear)), None)
            if unclear and self.context.clarify:
                editor.set(editor.text.strip())  # The rewordings are of the text without its outer spaces.
                self.context.clarify(field, unclear, self._reword)

    def _reword(self, text: str) -> None:
        """The cursor stays, so that the player sees what it now comes to before he goes on."""
        self.clear_error()
        if text:
            self.editors[self.cursor].set(text)

    def draw(self, width: int) -> Page:
        label_width = min(max(cell_len(field.label) for field in self.fields), (width - 2) * 3 // 5) + 2
        send = button(self.question.button, self._send, current=self.field is None)
        body: list[TextRow] = []
        focus = 0
        for place, field in enumerate(self.fields):
            if place == self._above:
                body += [BLANK, send]
                focus = len(body) - 1 if self._on_button else focus
            if title := field.heading or ("If needed" if place == self._above else ""):
                body += [*[BLANK] * bool(body), heading(title, width, "dim")]
            body += self._field_rows(place, label_width, width)
            if place == self.cursor and not self._on_button:
                focus = len(body) - 1
        notes = self.complaint(width) or paragraph(self._preview(), width, "accent")
        guidance = [*paragraph(self.field.hint if self.field else "", width, "dim"), *self._suggestions(width)]
        if self.field and self.field.typing is not Typing.SECRET:
            text, label = self.editors[self.cursor].text, self.field.label
            if cell_len(label) > label_width - 2 or cell_len(text) > width - label_width - 6:
                guidance = [*paragraph(f"{label}: {text}", width)[:4], *guidance]
        bottom = [BLANK, send] if self._above == len(self.fields) else []
        if notes or guidance:
            bottom += [BLANK, *notes, *guidance]
        return Page(body, self.introduction(width), bottom, focus, pinned=len(self.fields) > 14)

    def _field_rows(self, place: int, label_width: int, width: int) -> list[TextRow]:
        field, editor = self.fields[place], self.editors[place]
        current = field is self.field
        room = width - label_width - 2
        if field.typing is Typing.PICK:
            back, forth = (partial(self._click_arrow, place, by) for by in (-1, 1))
            arrows = "accent" if current else "faint"
            text = editor.text if cell_len(editor.text) <= room - 4 else fit(editor.text, room - 4)
            value = [Span("‹ ", arrows, back), Span(text, "bold", forth), Span(" ›", arrows, forth)]
        elif current:
            value = editor.spans(room, masked=field.typing is Typing.SECRET)
        else:
            text = "•" * len(editor.text) if field.typing is Typing.SECRET else editor.text
            value = [Span(fit(text, room), "bold") if text else Span("·" * min(room, 6), "faint")]
        label = Span(fit(field.label, label_width - 2) + "  ", "" if current or not field.extra else "dim")
        line = row(pointer(current), label, *value, click=partial(self.go_to, place), current=current)
        echo, ink = self._echo(field, editor.text)
        # Beside a long label there would be no room to read it.
        return [line, *paragraph(echo, width, ink, Span(" " * (label_width + 2 if room > 30 else 4)))]

    def _echo(self, field: Field, text: str) -> tuple[str, str]:
        """What the field is read as, and its ink."""
        try:
            return field.echo(field.read(text)) if field.echo else "", "accent"
        except Unclear as unclear:
            meanings = [each.meaning for each in unclear.rewordings]
            return (f"{either(meanings)}?", "warning") if len(meanings) > 1 else ("not read yet", "dim")
        except BadInput:
            return "not read yet" if field.whose else "", "dim"

    def _preview(self) -> str:
        with suppress(BadInput):
            if self.question.preview:
                return self.question.preview(self.question.read(self.texts))
        return ""

    def _suggestions(self, width: int) -> list[TextRow]:
        if self.field is None or self.field.typing is not Typing.LIST or not (matches := self._matches()):
            return []
        spans, used = [Span("→ ", "accent bold")], 2
        for match in matches:
            used += cell_len(match) + 2
            if used <= width + 2:
                spans += [Span(match, "dim underline", partial(self._complete, match)), Span("  ")]
        return [row(*spans)]

    def _split(self) -> tuple[str, str]:
        """The text before the item being typed (with its count), and that item."""
        editor = self.editors[self.cursor]
        text = "" if editor.fresh and editor.text == "0" else editor.text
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
        self.editors[self.cursor].set(self._split()[0] + match)

    def _insert(self, text: str) -> None:
        assert self.field
        self.clear_error()
        editor, self._offered = self.editors[self.cursor], []
        trial = copy(editor)
        trial.insert(text)
        if len(trial.text) > self.field.longest:
            self.error = f"This field holds at most {self.field.longest} characters."
            return
        try:
            clean_text(text, self.field.longest)
        except BadInput as error:
            self.error = str(error)
        else:
            editor.insert(text)

    def _sideways(self, by: int) -> None:
        assert self.field
        self.clear_error()
        field, editor = self.field, self.editors[self.cursor]
        if field.typing is Typing.PICK:
            options = list(field.options)
            editor.set(options[(options.index(editor.text) + by) % len(options)])
        elif field.typing is Typing.NUMBER:
            with suppress(BadInput):
                stepped = str(field.read(editor.text) + by)
                field.read(stepped)  # Refuses a step past either limit.
                editor.set(stepped)
                editor.fresh = True
        elif by > 0 and field.typing is Typing.LIST and editor.at == len(editor.text) and (matches := self._matches()):
            self._complete(matches[0])
        else:
            editor.move(by)

    def _click_arrow(self, place: int, by: int) -> None:
        self.go_to(place)
        self._sideways(by)

    @property
    def _takes_undo(self) -> bool:
        """No list begins with u, so in one that has not been touched the key still undoes."""
        editor = self.editors[self.cursor]
        return self.fields[self.cursor].typing is Typing.LIST and (editor.fresh or not editor.text)
