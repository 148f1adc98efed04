"""Seeded campaigns for the printouts, kept in memory."""

from functools import cache, partial
from random import Random

from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.autoplay import CampaignPlayer
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.library import bundled_cards
from tests.laptop import at_keyboard

CARD_TEXT = bundled_cards()[0].read_text(encoding="utf-8")


@cache
def card_of(text):
    return CardFile.parse(text, "card").build()


class SeededCampaign:
    def __init__(self, card=None, seed=1, **agreed):
        self.chance, self.entries = Random(seed), {side: [] for side in SIDES}
        die = partial(self.chance.randint, 1, 6)
        self.campaign = Campaign(card or card_of(CARD_TEXT), Agreement(**agreed), die, save=self._keep)
        self.campaign.resume()
        self.player = CampaignPlayer(self.campaign, self.chance, self.unlock)

    def _keep(self, new):
        for side in SIDES:
            self.entries[side] += new.get(side, ())

    @property
    def seat(self):
        return at_keyboard(self.campaign)

    def unlock(self, side):
        self.campaign.lock_both()
        self.campaign.unlock(side, self.entries[side])

    def play_to_battle(self):
        self.player.play(lambda campaign: campaign.public.in_battle)

    def finish(self, *opening):
        self.player.play()
        for side in opening:
            self.unlock(side)
        self.campaign.lock_both()

    def do(self, step, /, *subject, **answer):
        at_keyboard(self.campaign).begin(step, *subject)
        self.say(answer)

    def say(self, answer):
        at_keyboard(self.campaign).answer(at_keyboard(self.campaign).prompt.id, answer)

    def seen(self):
        """The arguments of `render` after the name."""
        return at_keyboard(self.campaign).view, self.campaign.records_for(at_keyboard(self.campaign))
