"""A new game: the card, what the players agree, and the card's missing and doubtful figures."""

from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

from plcompanion.engine.basics.errors import BadInput, PlainError
from plcompanion.engine.basics.spelling import fold
from plcompanion.engine.basics.text import NAME_LENGTH, capitalised, counted
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, required, yes_no
from plcompanion.flows.common.paths import path_field, typed_path
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.games import PLATOON_LEADER, game_class
from plcompanion.games.registry.library import card_library, keep_own_card, own_cards_folder
from plcompanion.store.backups.saves_folder import new_save_path
from plcompanion.store.disk.own_files import keep_own_charts
from plcompanion.store.file.session import Session
from plcompanion.tabletop.card.document import LONGEST_TEXT
from plcompanion.tabletop.card.figures import Certainty, Figure
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.card.problems import CardError
from plcompanion.tabletop.card.values import NOTHING
from plcompanion.tabletop.own_figures.charts import own_charts, own_charts_file
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.wizard import Wizard

_SECTIONS = {Certainty.MISSING: "Missing", Certainty.DOUBTFUL: "Doubtful", Certainty.PRINTED: "As printed"}


class NewGameScreen(Wizard):
    heading, question = "New campaign", "Which campaign?"

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self.help_text = (
            "Enter all the way gives a sound game. Use the arrows to reach anything else, and Ctrl+S to go on from "
            "there.\n"
            f"Cards of your own are listed when they are in {own_cards_folder()}."
        )
        cards = card_library(self.lists)
        self._broken, self._trouble = cards.broken, ""
        self._offer(cards.cards, others=True)

    def lists(self, ruleset: str) -> bool:
        return ruleset == PLATOON_LEADER

    def without_a_card(self) -> list[tuple[Option, Action]]:
        """Ways to start that come before the cards."""
        return []

    def _offer(self, files: tuple[CardFile, ...], *, others: bool) -> None:
        choices = [(file, variant, _sample(file, variant)) for file in files for variant in file.variants]
        titles = [card.full_title for _, _, card in choices]
        options = [
            Option(str(place), titles[place] + (" (yours)" if titles[place] in titles[:place] else ""), card.summary)
            for place, (_, _, card) in enumerate(choices)
        ]
        starts = self.without_a_card() if others else []
        actions = {option.key: action for option, action in starts}
        options[:0] = (option for option, _ in starts)
        if others:
            options.append(Option("path", "Open a card file…"))
            options += [
                Option(f"broken {place}", f"✗ {Path(error.problems[0].file).name}", "cannot be used")
                for place, error in enumerate(self._broken)
            ]

        def chosen(key: str) -> None:
            if key in actions:
                actions[key]()
            elif key == "path":
                form = Form("path", "Where is the card?", (path_field("Type the card file's path."),), "Open")
                self.turn_to(f"{self.heading}: a card file", form, self._open_path)
            elif key.startswith("broken"):
                self.tell("This card cannot be used", str(self._broken[int(key.split()[1])]))
            else:
                self._agree(*choices[int(key)])

        self.turn_to(f"{self.heading}: the card", Choice("card", self.question, tuple(options)), chosen)

    def _open_path(self, values: Values) -> None:
        try:
            file = CardFile.read(typed_path(values["path"]))
        except CardError as error:
            self.tell("This card cannot be used", str(error))
        else:
            self._offer((file,), others=False)

    def _agree(self, file: CardFile, variant: str, card: GameCard) -> None:
        kind, title = game_class(file.ruleset), card.title[:NAME_LENGTH]
        name = required("name", "Name", f"Give the {kind.noun} a name.", default=title, longest=NAME_LENGTH)
        form = Form("terms", "", (name, *kind.agreement_class.fields(card)), "Go on")
        self.turn_to(f"{self.heading}: {card.full_title}", form, partial(self._settle, file, variant, card))

    def _settle(self, file: CardFile, variant: str, card: GameCard, terms: Values) -> None:
        figures = sorted(self.with_own_charts(file, variant), key=lambda figure: list(_SECTIONS).index(figure.status))
        examples = file.plausible(variant, Random(0))
        missing = sum(figure.status is Certainty.MISSING for figure in figures)
        worth_keeping = any(figure.status is Certainty.MISSING and not figure.is_chart for figure in figures)
        hint = "It is then listed with the others."
        fields = [yes_no("keep", "Keep as my own card", worth_keeping, extra=True, hint=hint)]
        for status, section in groupby(figures, lambda figure: figure.status):
            for place, figure in enumerate(section):
                heading = "" if place else _SECTIONS[status]
                fields.append(_figure_field(figure, examples.get(figure.path, ""), heading))
        noun = game_class(file.ruleset).noun
        text = f"Copy {counted(missing, 'missing figure')} from your card." if missing else f"Enter starts the {noun}."
        form = Form("figures", f"{text} Any figure can be changed.", tuple(fields), "Start")
        self.turn_to(f"{self.heading}: the card's figures", form, partial(self._start, file, variant, terms))

    def _start(self, file: CardFile, variant: str, terms: Values, values: Values) -> None:
        changes = {path: text for path, text in values.items() if path != "keep"}
        try:
            text = file.settled(variant, changes)
        except CardError as error:
            problem = error.problems[0]
            if problem.path in changes:
                raise BadField(problem.path, problem.message) from None
            raise BadInput(problem.message) from None
        self.start(file, text, terms, keep=values["keep"])

    def start(self, file: CardFile, text: str, terms: Values, *, keep: bool) -> None:
        """`text` is the file's, with its figures settled."""
        agreement = game_class(file.ruleset).agreement_class.of(terms)
        session = Session.create(new_save_path(self.companion.folder, terms["name"]), terms["name"], text, agreement)
        notices = (self._trouble, _keep_charts(file, session), _keep_card(text) if keep else "")
        self.companion.play(session, " ".join(filter(None, notices)))

    def with_own_charts(self, file: CardFile, variant: str) -> list[Figure]:
        """The card's figures, with each chart that it lacks filled in from those that the owner has typed before."""
        figures = list(file.figures(variant))
        try:
            own = own_charts() if any(figure.is_chart for figure in figures) else {}
        except CardError as error:
            own, self._trouble = {}, f"Your own charts were not read. {error.problems[0]}"
        charts = {
            figure.path: own[figure.path]
            for figure in figures
            if figure.is_chart and figure.path in own and fold(figure.text) in NOTHING
        }
        for problem in file.faults_in(variant, charts):
            del charts[problem.path]
            self._trouble = f"A chart of your own in {own_charts_file()} was passed over. {problem.message}"
        return [
            replace(figure, text=charts[figure.path], status=Certainty.PRINTED, note="as you typed it before")
            if figure.path in charts
            else figure
            for figure in figures
        ]


def _keep_charts(file: CardFile, session: Session) -> str:
    """Only those that were typed in here. One that came with a card file may be somebody else's."""
    came = {(figure.path, figure.text) for variant in file.variants for figure in file.figures(variant)}
    charts = (
        figure
        for figure in session.game.card.source.figures({})
        if figure.is_chart and (figure.path, figure.text) not in came
    )
    try:
        keep_own_charts({chart.path: chart.text for chart in charts if fold(chart.text) not in NOTHING})
    except PlainError as error:
        return f"Its charts could not be kept for later games. {error}"
    return ""


def _keep_card(text: str) -> str:
    """Only once the save exists, or each retry of a failed start would keep another copy."""
    try:
        return f"Your card is kept as {keep_own_card(text)}."
    except PlainError as error:
        return f"{error} The save has its own copy."


def _sample(file: CardFile, variant: str) -> GameCard:
    """The card with stand-ins for any missing figures: enough to know its sides, length and balance."""
    card: GameCard = file.build(variant, file.plausible(variant, Random(0)))
    return card


def _figure_field(figure: Figure, example: str, heading: str) -> Field:
    hint = f"{capitalised(figure.note).rstrip('.')}." if figure.note else ""
    if not (figure.text or figure.suggestion or figure.is_chart) and "," in example:
        hint += f" Write it like this: {example}"
    shown: dict[str, Any] = {
        "default": figure.text or figure.suggestion,
        "hint": hint,
        "longest": LONGEST_TEXT,
        "heading": heading,
    }
    if figure.status is Certainty.MISSING:
        return required(figure.path, figure.label, "This figure is missing: copy it from the printed card.", **shown)
    return Field(figure.path, figure.label, extra=True, **shown)
