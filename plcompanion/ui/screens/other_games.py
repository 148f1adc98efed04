"""Starting anything but a campaign: a scenario with no card, or any other game's card."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.base import Option
from plcompanion.engine.questions.forms import Values
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.single_scenario.card.short_form import card_text, short_form
from plcompanion.tabletop.card.problems import CardError
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.new_game import NewGameScreen


class OtherGameScreen(NewGameScreen):
    heading, question = "Other games", "What are you playing?"

    def lists(self, ruleset: str) -> bool:
        return not super().lists(ruleset)

    def without_a_card(self) -> list[tuple[Option, Action]]:
        option = Option("short", "Any ASL or Squad Leader scenario", "from a short form")
        return [(option, lambda: self.turn_to("A single scenario", short_form(), self._start_scenario))]

    def _start_scenario(self, values: Values) -> None:
        try:
            file = CardFile.parse(card_text(values), "The form")
            text = file.settled(
                "", {figure.path: figure.text for figure in self.with_own_charts(file, "") if figure.is_chart}
            )
        except CardError as error:
            raise BadInput(error.problems[0].message) from None
        self.start(file, text, values, keep=False)
