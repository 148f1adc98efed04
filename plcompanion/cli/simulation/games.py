"""Random legal games, played through the real engine."""

from functools import partial
from pathlib import Path
from random import Random

from plcompanion.cli.printing.figures import check_scenario
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.text import NAME_LENGTH, printable
from plcompanion.engine.journal.entries import Audience, Entry
from plcompanion.engine.writer import NewEntries
from plcompanion.games.registry.games import autoplayer_class, game_class
from plcompanion.games.registry.library import find_card
from plcompanion.tabletop.autoplay import NewPlayer
from plcompanion.tabletop.game import AnyGame
from plcompanion.tabletop.state.view import AnyGameView


class Simulation:
    def __init__(self, card: str, variant: str, seed: int, until: int | None, apart: bool = False) -> None:
        self.seed, self.until, self.apart = seed, until, apart
        self.arguments = card, variant, seed, until, apart
        """From which another process makes the same simulation."""
        self._file, self._variant = find_card(card), variant
        self.guesses = self._file.plausible(variant, Random(seed))
        """What stands in for the card's missing figures."""
        self.card = self._file.build(variant, self.guesses)
        self.ruleset = self._file.ruleset
        self.kind, self._player = game_class(self.ruleset), autoplayer_class(self.ruleset)
        check_scenario(self.card, until or 1)

    def play(self, number: int, save: Path | None = None) -> list[AnyGameView]:
        """Both sides' records of one game. It goes the same way whether or not it is saved.

        Only the first of a run, which is the one that can be saved, keeps the map, position and hidden records.
        They take several times as long as the rest.
        """
        chance = Random(f"{self.seed}/{number}")
        player = partial(self._player, chance=chance, keeps_records=number == 0)
        if self.apart:
            from plcompanion.cli.simulation.apart import play_on_two_copies

            card = self._file.settled(self._variant, self.guesses)
            return play_on_two_copies(card, self.ruleset, chance, player, save, self._far_enough)
        return self._unsaved(chance, player) if save is None else self._saved(chance, player, save)

    def _unsaved(self, chance: Random, player: NewPlayer) -> list[AnyGameView]:
        entries: dict[Audience, list[Entry]] = {side: [] for side in SIDES}

        def keep(new: NewEntries) -> None:
            for side in SIDES:
                entries[side] += new.get(side, ())

        game = self.kind(self.card, self.kind.agreement_class(), partial(chance.randint, 1, 6), save=keep)
        game.keep_records_in_memory()
        game.resume()
        player(game, unlock=lambda side: game.unlock(side, entries[side])).play(self._far_enough)
        return [game.read(side, entries[side]) for side in SIDES]

    def _saved(self, chance: Random, player: NewPlayer, path: Path) -> list[AnyGameView]:
        from plcompanion.store.file.named_locks import record_by_name, unlock_by_name
        from plcompanion.store.file.session import Session

        name, card = printable(path.stem)[:NAME_LENGTH].strip(), self._file.settled(self._variant, self.guesses)
        with Session.create(
            path, name or "Simulated", card, self.kind.agreement_class(), partial(chance.randint, 1, 6)
        ) as session:
            player(session.game, unlock=partial(unlock_by_name, session)).play(self._far_enough)
            if session.game.public.over:
                for side in SIDES:
                    unlock_by_name(session, side)
            return [record_by_name(session, side) for side in SIDES]

    def _far_enough(self, game: AnyGame) -> bool:
        return self.until is not None and game.has_reached(self.until)
