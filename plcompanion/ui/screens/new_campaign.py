"""New campaign: the card, what the players agree, and the card's missing and doubtful figures."""

from functools import partial
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

from plcompanion.engine.errors import BadInput, PlainError
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, required, yes_no
from plcompanion.engine.sides import SIDES
from plcompanion.engine.text import capitalised, counted
from plcompanion.platoon_leader.card.card_file import CardFile
from plcompanion.platoon_leader.card.document import LONGEST_TEXT
from plcompanion.platoon_leader.card.figures import Certainty, Figure
from plcompanion.platoon_leader.card.library import keep_own_card, own_cards_folder, shelf
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.card.problems import CardError
from plcompanion.store.folder import new_save_path
from plcompanion.store.session import Session
from plcompanion.ui.prompts.paths import path_field, typed_path
from plcompanion.ui.screens.agreement_form import agreement_fields, read_agreement
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.wizard import Wizard

_SECTIONS = {Certainty.MISSING: "Missing", Certainty.DOUBTFUL: "Doubtful", Certainty.PRINTED: "As printed"}


class NewCampaignScreen(Wizard):
    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self.help_text = (
            "Enter all the way gives a sound campaign. Use the arrows to reach anything else, and Ctrl+S to go on from "
            "there.\n"
            f"Cards of your own are listed when they are in {own_cards_folder()}."
        )
        cards = shelf()
        self._broken = cards.broken
        self._offer(cards.cards, others=True)

    def _offer(self, files: tuple[CardFile, ...], *, others: bool) -> None:
        choices = [(file, variant, _sample(file, variant)) for file in files for variant in file.variants]
        titles = [card.full_title for _, _, card in choices]
        options = [
            Option(str(place), titles[place] + " (yours)" * (titles[place] in titles[:place]), _summary(card))
            for place, (_, _, card) in enumerate(choices)
        ]
        if others:
            options.append(Option("path", "Open a card file…"))
            options += [
                Option(f"broken {place}", f"✗ {Path(error.problems[0].file).name}", "cannot be used")
                for place, error in enumerate(self._broken)
            ]

        def chosen(key: str) -> None:
            if key == "path":
                form = Form("path", "Where is the card?", (path_field("Type the card file's path."),), "Open")
                self.turn_to("New campaign: a card file", form, self._open_path)
            elif key.startswith("broken"):
                self.tell("This card cannot be used", str(self._broken[int(key.split()[1])]))
            else:
                self._agree(*choices[int(key)])

        self.turn_to("New campaign: the card", Choice("card", "Which campaign?", tuple(options)), chosen)

    def _open_path(self, values: Values) -> None:
        try:
            file = CardFile.read(typed_path(values["path"]))
        except CardError as error:
            self.tell("This card cannot be used", str(error))
        else:
            self._offer((file,), others=False)

    def _agree(self, file: CardFile, variant: str, card: Card) -> None:
        form = Form("terms", "", agreement_fields(card), "Go on")
        self.turn_to(f"New campaign: {card.full_title}", form, partial(self._settle, file, variant, card))

    def _settle(self, file: CardFile, variant: str, card: Card, terms: Values) -> None:
        figures = sorted(file.figures(variant), key=lambda figure: list(_SECTIONS).index(figure.status))
        examples = file.plausible(variant, Random(0))
        missing = sum(figure.status is Certainty.MISSING for figure in figures)
        hint = "It is then listed with the others."
        fields = [yes_no("keep", "Keep as my own card", bool(missing), extra=True, hint=hint)]
        for status, section in groupby(figures, lambda figure: figure.status):
            for place, figure in enumerate(section):
                heading = "" if place else _SECTIONS[status]
                fields.append(_figure_field(figure, examples.get(figure.path, ""), heading))
        text = f"Copy {counted(missing, 'missing figure')} from your card." if missing else "Enter starts the campaign."
        form = Form("figures", f"{text} Any figure can be changed.", tuple(fields), "Start")
        self.turn_to("New campaign: the card's figures", form, partial(self._start, file, variant, terms))

    def _start(self, file: CardFile, variant: str, terms: Values, values: Values) -> None:
        changes = {path: text for path, text in values.items() if path != "keep"}
        try:
            text = file.settled(variant, changes)
        except CardError as error:
            problem = error.problems[0]
            if problem.path in changes:
                raise BadField(problem.path, problem.message) from None
            raise BadInput(problem.message) from None
        agreement = read_agreement(terms)
        session = Session.create(new_save_path(self.companion.folder, terms["name"]), terms["name"], text, agreement)
        self.companion.play(session, _keep_card(text) if values["keep"] else "")


def _keep_card(text: str) -> str:
    """Only once the save exists, or each retry of a failed start would keep another copy."""
    try:
        return f"Your card is kept as {keep_own_card(text)}."
    except PlainError as error:
        return f"{error} The campaign has its own copy."


def _sample(file: CardFile, variant: str) -> Card:
    """The card with stand-ins for any missing figures: enough to know its sides, length and balance."""
    return file.build(variant, file.plausible(variant, Random(0)))


def _summary(card: Card) -> str:
    return f"{' v '.join(card.sides[side].name for side in SIDES)}, {len(card.scenarios):2} scenarios"


def _figure_field(figure: Figure, example: str, heading: str) -> Field:
    hint = f"{capitalised(figure.note).rstrip('.')}." if figure.note else ""
    if not (figure.text or figure.suggestion) and "," in example:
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
