"""Which panel draws which kind of question."""

from typing import Any

from plcompanion.engine.questions.base import Choice, Notice, Question, Ticks
from plcompanion.engine.questions.forms import Form, Typing
from plcompanion.ui.prompts.choices import ChoicePanel, NoticePanel, TicksPanel
from plcompanion.ui.prompts.form import FormPanel
from plcompanion.ui.prompts.lines import LinesPanel
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel

_PANELS: dict[type[Question], type[QuestionPanel[Any]]] = {
    Notice: NoticePanel,
    Choice: ChoicePanel,
    Ticks: TicksPanel,
    Form: FormPanel,
}


def panel_for(question: Question, context: QuestionContext) -> QuestionPanel[Any]:
    """For the questions that need nothing from the game."""
    if isinstance(question, Form) and question.fields[0].typing is Typing.LINES:
        return LinesPanel(question, context)
    return next(panel for kind, panel in _PANELS.items() if isinstance(question, kind))(question, context)
