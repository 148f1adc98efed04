"""The same table, over a real save. Each side's passphrase is its own name."""

from random import Random

from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.ruleset import CODEC
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.registry.library import find_card
from plcompanion.store.file.session import Session
from tests.games.platoon_leader.players import Players


class SavedPlayers(Players):
    def __init__(self, path, *, seed=0, quiet=False):
        self.path, self.quiet, self.dice, self.asked = path, quiet, Random(seed), []
        self.session = None
        self.restart()

    @classmethod
    def create(cls, path, card="cemetery-hill", *, seed=0, quiet=False, **agreed):
        Session.create(path, path.stem, find_card(card).settled(changes=_answers(card)), Agreement(**agreed)).close()
        return cls(path, seed=seed, quiet=quiet)

    def restart(self):
        if self.session:
            self.session.close()
        self.session = Session.open(self.path, die=lambda: self.dice.randint(1, 6))
        self.campaign, self.card = self.session.game, self.session.game.card

    def unlock(self, side):
        self.hide().session.unlock_with(side, None if self.campaign.agreement.open_play else side.value)
        return self

    def hide(self):
        self.session.lock_both()
        return self

    def lose_passphrase(self, side, new=None):
        self.hide().session.enrol(self.session.make_lock(side, new or side.value))
        return self

    def change_passphrase(self, side, new):
        self.unlock(side).session.change_passphrase(lock := self.session.renew_lock(side, new))
        return lock.code

    def lines(self, audience):
        """As they are on disk."""
        file = self.session.file
        if audience == PUBLIC:
            return file.public_lines()
        rows = file.sealed_lines(self.session.find_key(audience, audience.value)) if file.locks(audience) else {}
        return [line for row in rows.values() for line in row]

    def entries(self, audience):
        return [CODEC.decode(line) for line in self.lines(audience)]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.session.close()


def _answers(card):
    return find_card(card).plausible("", Random(0))
