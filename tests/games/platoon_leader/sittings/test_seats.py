"""The public and both sides, all open at once."""

from itertools import chain, groupby
from random import Random

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.autoplay import CampaignPlayer
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.state.sittings import LOCK_IN
from tests.games.platoon_leader.players import ALLIED, AXIS, DiskFull, Players, plain
from tests.games.platoon_leader.saved_players import SavedPlayers


class Sitter(CampaignPlayer):
    """Plays one side's sitting at random, whatever the other side is doing."""

    def __init__(self, table, side, seed):
        self.side, self.chance = side, Random(f"{side} {seed}")
        super().__init__(table.campaign, self.chance, None, thorough=True)

    @property
    def seat(self):
        return self.game.seats[self.side] if self.side else self.game.public_seat

    @property
    def step_id(self):
        return self.seat.prompt and self.seat.prompt.step.id

    def move(self):
        """It stops short of locking in."""
        if self.chance.random() < 0.15 and self.seat.undo_label:
            self.seat.undo()
        elif self.step_id != LOCK_IN:
            self.step()

    def finish(self):
        while self.step_id:
            self.step()


class Table(Players):
    """At the sittings for scenario 2. The app's dice come from each side's secret, as they do in a save."""

    def __init__(self, card, seeds):
        super().__init__(card)
        self.answer("2.2", {ALLIED: "12", AXIS: "19"}).to("sittings")
        self.sitters = {side: Sitter(self, side, seed) for side, seed in zip(SIDES, seeds, strict=True)}

    def restart(self):
        dice = self.dice
        self.campaign = Campaign(
            self.card, self.agreement, lambda: dice.randint(1, 6), self.entries(PUBLIC), self._keep, seed=b"seed"
        )
        self.campaign.resume()

    def open(self, side):
        self.campaign.unlock(side, self.entries(side), secret=side.encode())

    def correct_losses(self, cvp):
        seat = self.campaign.public_seat
        seat.begin("correct", "1")
        seat.answer(seat.prompt.id, {"axis suffered": str(cvp), "reason": "miscounted"})
        both = Sitter(self, None, cvp)
        while both.step_id != "sittings":
            both.step()

    def act(self, turn):
        """A turn is a side, or the CVP of a public correction."""
        self.sitters[turn].move() if turn in SIDES else self.correct_losses(turn)

    def act_on_a_full_disk(self, turn):
        """Returns whether it failed, as it does if there is anything to write."""
        before, states = self.pictures(), [sitter.chance.getstate() for sitter in self.sitters.values()]
        self.disk_full = True
        try:
            self.act(turn)
        except DiskFull:
            self.campaign.public_seat.abandon()
            assert self.pictures() == before
            for sitter, state in zip(self.sitters.values(), states, strict=True):
                sitter.chance.setstate(state)
            return True
        finally:
            self.disk_full = False
        return False

    def pictures(self):
        return {seat.side: picture(seat) for seat in (self.campaign.public_seat, *self.campaign.seats.values())}

    def outcome(self):
        self.hide().to("3.17", "read")
        secrets = [self.campaign.read(side, self.entries(side)).secrets for side in SIDES]
        return plain([self.state.now.announcements, self.state.now.attack, self.state.last, secrets])


def picture(seat):
    prompt = seat.prompt and (seat.prompt.step.id, seat.prompt.question, seat.prompt.news)
    return plain([prompt, seat.undo_label, seat.view.public, seat.view.state])


def random_turns(seed):
    chance = Random(seed)
    return [chance.choice(SIDES) if chance.random() < 0.94 else 20 + number for number in range(60)]


def sit_together(table, turns, seed):
    """Yields after each turn."""
    mishaps = Random(seed)
    for side in SIDES:
        table.open(side)
    for turn in turns:
        if mishaps.random() > 0.2 or table.act_on_a_full_disk(turn):
            table.act(turn)
        yield turn


def sit_in_turn(table, turns):
    """Between two corrections, one side makes all its moves and hides, and then the other does."""
    for are_sides, run in groupby(turns, lambda turn: turn in SIDES):
        for turn, alike in groupby(sorted(run) if are_sides else run):
            if are_sides:
                table.open(turn)
            for _ in alike:
                table.act(turn)
            table.hide()
            for side in () if are_sides else SIDES:
                table.open(side)
                table.hide()


@pytest.mark.parametrize("card", ["cemetery-hill", "frozen-hell", "armored-stand"])
@pytest.mark.parametrize("seed", range(4))
def test_sittings_at_the_same_time_end_as_they_do_one_after_the_other(card, seed):
    together, in_turn, turns = Table(card, (seed, seed)), Table(card, (seed, seed)), random_turns(seed)
    assert list(sit_together(together, turns, seed)) == turns
    for side in Random(seed).sample(SIDES, 2):
        together.sitters[side].finish()

    for side in SIDES:
        in_turn.open(side)
        in_turn.hide()
    sit_in_turn(in_turn, turns)
    for side in (ALLIED, AXIS, ALLIED):
        in_turn.open(side)
        in_turn.sitters[side].finish()
        in_turn.hide()

    assert together.state.ready == set(SIDES)
    assert together.outcome() == in_turn.outcome()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("changed", "other_seeds"), [(ALLIED, (7, 0)), (AXIS, (0, 7))])
def test_no_other_seat_depends_on_one_sides_secrets(seed, changed, other_seeds):
    one, other, turns = Table("cemetery-hill", (0, 0)), Table("cemetery-hill", other_seeds), random_turns(seed)
    for _ in zip(sit_together(one, turns, seed), sit_together(other, turns, seed), strict=True):
        first, second = one.pictures(), other.pictures()
        assert (first[None], first[changed.enemy]) == (second[None], second[changed.enemy])
    assert first[changed] != second[changed]
    assert [one.saved[whose] == other.saved[whose] for whose in (PUBLIC, changed.enemy)] == [True, True]


def both_open(players):
    return [players.campaign.unlock(side, players.entries(side)) for side in SIDES]


def test_an_answer_meant_for_one_side_cannot_reach_the_other():
    players = Players().to("sittings")
    allied, axis = both_open(players)
    assert allied.prompt.step is axis.prompt.step
    before = list(chain(*players.saved.values()))
    for seat in (axis, players.campaign.public_seat):
        with pytest.raises(BadInput, match="no longer being asked"):
            seat.answer(allied.prompt.id)
    assert list(chain(*players.saved.values())) == before


def test_a_seat_is_of_no_use_once_its_side_has_been_locked_even_if_it_is_unlocked_again():
    players = Players().to("sittings")
    old, _ = both_open(players)
    asked = old.prompt.id
    players.unlock(ALLIED)
    for use in (lambda: old.view, lambda: old.answer(asked), old.undo, lambda: old.secret):
        with pytest.raises(BadInput, match="Unlock your side first"):
            use()


def test_what_one_seat_has_begun_outlasts_the_moves_of_the_others():
    players = Players().to("sittings")
    public, (allied, axis) = players.campaign.public_seat, both_open(players)
    public.begin("note")
    allied.begin("own-note")
    asked = public.prompt.id, allied.prompt.id
    while axis.prompt:
        players.go_on()
    public.answer(asked[0], {"text": "Back at eight."})
    allied.answer(asked[1], {"text": "Watch the left."})
    assert (players.state.ready, public.prompt.step.id) == ({AXIS}, "sittings")
    assert any("Watch the left." in line for line in players.saved[ALLIED])


def test_a_side_that_stays_unlocked_begins_its_next_sitting_only_when_it_says_so():
    players = Players().to("2.2")
    public, axis = players.campaign.public_seat, players.campaign.unlock(AXIS, players.entries(AXIS))
    table = Sitter(players, None, 0)
    while public.prompt.step.id != "sittings":
        table.step()
    assert (axis.prompt, players.state.seated, bool(public.undo_label)) == (None, set(), True)
    players.campaign.unlock(AXIS, ())
    assert (axis.prompt.step.private, players.state.seated) == (True, {AXIS})


def test_both_sides_moves_are_sealed_in_one_save_each_under_its_own_key(tmp_path):
    with SavedPlayers.create(tmp_path / "both.plsave").to("sittings") as players:
        seats = [players.session.unlock_with(side, side.value) for side in SIDES]
        sitters = [Sitter(players, side, 1) for side in SIDES]
        while busy := [sitter for sitter in sitters if sitter.step_id]:
            for sitter in busy:
                sitter.step()
        before = [picture(seat) for seat in seats]
        assert players.state.announced == 1
        players.restart()
        assert [picture(players.session.unlock_with(side, side.value)) for side in SIDES] == before
