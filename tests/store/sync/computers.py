"""Two players, each with his own copy of a save in his own folder."""

import shutil
from contextlib import ExitStack, contextmanager

from plcompanion.games.platoon_leader.ruleset import CODEC
from plcompanion.store.file.session import Session
from plcompanion.store.sync.merging import Merge, read_other_copy
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.games.platoon_leader.saved_players import SavedPlayers
from tests.laptop import at_keyboard


class AtHome(SavedPlayers):
    """The app's dice are its real ones."""

    def restart(self):
        if self.session:
            self.session.close()
        self.session = Session.open(self.path)
        self.campaign, self.card = self.session.game, self.session.game.card

    def lock_in(self, side, *orders):
        self.unlock(side).buy(*orders)
        return self.to("3.14").say().hide()

    def copied(self, name):
        """Another copy of the file as it stands, open in a folder of its own."""
        (folder := self.path.parent.parent / name).mkdir()
        return AtHome(type(self.path)(shutil.copy(self.path, folder)), quiet=True)

    def compare(self, other):
        return Merge(self.session, read_other_copy(getattr(other, "path", other)))

    def merge(self, other, keep=None):
        self.compare(other).carry_out(keep)
        return self

    def holds(self):
        contents = self.session.file.contents()
        return list(map(CODEC.decode, contents.lines)), contents.records

    def app_dice(self):
        return at_keyboard(self.campaign).draw(self.question.rolls)


@contextmanager
def computers(tmp_path, start=lambda players: players.to("sittings")):
    """The Allied copy and the German, made once `start` has played on the first."""
    (tmp_path / "allied").mkdir()
    with ExitStack() as held:
        allied = held.enter_context(AtHome.create(tmp_path / "allied" / "Crete.plsave", quiet=True))
        start(allied)
        yield allied, held.enter_context(allied.hide().copied("axis"))


def second_sittings(players):
    players.sit(ALLIED).sit(AXIS).to("3.2").to("sittings")


def exchange(one, other):
    one.merge(other)
    other.merge(one)
    one.merge(other)
    assert one.holds() == other.holds()
