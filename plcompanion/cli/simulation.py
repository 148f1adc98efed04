"""Random legal campaigns, played through the real engine."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from plcompanion.cli.card_data import check_scenario
from plcompanion.engine.journal import Audience, Entry
from plcompanion.engine.sides import SIDES
from plcompanion.engine.text import NAME_LENGTH
from plcompanion.platoon_leader.agreement import Agreement
from plcompanion.platoon_leader.autoplay import Autoplayer
from plcompanion.platoon_leader.campaign import Campaign
from plcompanion.platoon_leader.card.library import find_card
from plcompanion.platoon_leader.view import SideView


class Simulation:
    def __init__(self, card: str, variant: str, seed: int, until: int | None, apart: bool = False) -> None:
        self.seed, self.until, self.apart = seed, until, apart
        self.arguments = card, variant, seed, until, apart
        """From which another process makes the same simulation."""
        self._file, self._variant = find_card(card), variant
        self.guesses = self._file.plausible(variant, Random(seed))
        """What stands in for the card's missing figures."""
        self.card = self._file.build(variant, self.guesses)
        check_scenario(self.card, until or 1)

    def play(self, game: int, save: Path | None = None) -> list[SideView]:
        """Both sides' records of one campaign. It goes the same way whether or not it is saved."""
        chance = Random(f"{self.seed}/{game}")
        if self.apart:
            from plcompanion.cli.simulation_apart import play_on_two_copies

            card = self._file.settled(self._variant, self.guesses)
            return play_on_two_copies(card, chance, save, self._far_enough)
        return self._unsaved(chance) if save is None else self._saved(chance, save)

    def _unsaved(self, chance: Random) -> list[SideView]:
        entries: dict[Audience, list[Entry]] = {side: [] for side in SIDES}

        def keep(public: Sequence[Entry], private: Sequence[Entry]) -> None:
            for entry in private:
                entries[entry.audience].append(entry)

        campaign = Campaign(self.card, Agreement(), partial(chance.randint, 1, 6), save=keep)
        campaign.resume()
        Autoplayer(campaign, chance, lambda side: campaign.unlock(side, entries[side])).play(self._far_enough)
        return [campaign.read(side, entries[side]) for side in SIDES]

    def _saved(self, chance: Random, path: Path) -> list[SideView]:
        from plcompanion.engine.text import printable
        from plcompanion.store.demo import unlock_by_name
        from plcompanion.store.session import Session

        name, card = printable(path.stem)[:NAME_LENGTH].strip(), self._file.settled(self._variant, self.guesses)
        with Session.create(path, name or "Simulated", card, Agreement(), partial(chance.randint, 1, 6)) as session:
            Autoplayer(session.campaign, chance, partial(unlock_by_name, session)).play(self._far_enough)
            if session.campaign.public.over:
                for side in SIDES:
                    unlock_by_name(session, side)
            return [session.read(session.find_key(side, side.value)) for side in SIDES]

    def _far_enough(self, campaign: Campaign) -> bool:
        """An Idle Scenario has no play to wait at, so it stops once announced."""
        public, until = campaign.public, self.until
        return until is not None and public.announced >= until and (public.began >= until or public.records[until].idle)
