"""Which panel draws which kind of question."""

from collections.abc import Callable, Mapping
from typing import Any

from plcompanion.engine.questions.base import Choice, Notice, Question, Ticks
from plcompanion.engine.questions.forms import Form, Typing
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.ui.prompts.choices import ChoicePanel, NoticePanel
from plcompanion.ui.prompts.form import FormPanel
from plcompanion.ui.prompts.lines import LinesPanel
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.prompts.rolls import RollsPanel
from plcompanion.ui.prompts.ticks import TicksPanel

Drawing = Callable[[Any, QuestionContext], QuestionPanel[Any]]


def _form(form: Form, context: QuestionContext) -> QuestionPanel[Any]:
    return LinesPanel(form, context) if form.fields[0].typing is Typing.LINES else FormPanel(form, context)


def _rolls(rolls: Rolls, context: QuestionContext) -> QuestionPanel[Any]:
    assert context.draw_dice
    return RollsPanel(rolls, context, context.draw_dice)


DRAWINGS: Mapping[type[Question], Drawing] = {
    Notice: NoticePanel,
    Choice: ChoicePanel,
    Ticks: TicksPanel,
    Form: _form,
    Rolls: _rolls,
}


def panel_for(question: Question, context: QuestionContext) -> QuestionPanel[Any]:
    return next(draw for kind, draw in DRAWINGS.items() if isinstance(question, kind))(question, context)
