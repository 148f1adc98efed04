"""Nothing is lost: reopening, undo, kept dice and failed writes."""

import json
from contextlib import suppress
from random import Random

import pytest

from plcompanion.battle.map.facts import ControlMarked
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.engine.questions.rolls import Throw
from plcompanion.engine.seat import Seat
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.sittings.amendments import campaign_amendments
from tests.games.platoon_leader.players import ALLIED, AXIS, DiskFull, Players
from tests.games.registry.samples import tiny
from tests.laptop import at_keyboard


def reopened(players):
    """The same save, opened by another app at the same seat."""
    other = Players(players.card, **vars(players.agreement))
    other.saved = {audience: list(lines) for audience, lines in players.saved.items()}
    other.restart()
    seated = players.seat.side and players.seat.view
    return other.unlock(seated.side) if seated else other


def meddle(players, chance):
    """Now and then, start something out of turn. The random player then finishes it."""
    if chance.random() > 0.08:
        return
    with suppress(BadInput):
        if players.seat.side:
            players.write("[LMG]") if chance.random() < 0.5 else players.do("stock-take", {})
        elif chance.random() < 0.5:
            players.do("2.14", AXIS)
        else:
            players.correct(players.state.ended, {f"{chance.choice(SIDES)} suffered": str(chance.randrange(70))})
    players.seat.abandon()


@pytest.mark.parametrize(
    ("card", "seed", "scenarios"), [(tiny(), 1, 3), ("cemetery-hill", 2, 2), ("frozen-hell", 3, 2)]
)
def test_reopening_at_every_prompt_gives_the_same_prompt_and_state(card, seed, scenarios):
    players, chance = Players(card, seed=seed), Random(seed)
    player = players.autoplayer(seed, thorough=True)
    while not players.state.over and players.state.scenario <= scenarios:
        player.step()
        if players.step and players.seat.prompt.optional:  # Nothing of it is saved until it is answered.
            continue
        meddle(players, chance)
        other = reopened(players)
        assert other.picture() == players.picture()
        assert other.saved == players.saved


@pytest.mark.parametrize(("card", "seed"), [("sunrise-bridge", 4), ("armored-stand", 5)])
def test_undo_goes_back_one_prompt_and_the_same_answer_gives_the_same_state(card, seed):
    players = Players(card, seed=seed)
    campaign, answer, undone = players.campaign, players.seat.answer, []

    def answer_twice(to, given=None, overrule=""):
        before, step, was_on_demand = players.picture(), players.step, players.seat.prompt.step.on_demand
        answer(to, given, overrule)
        if at_keyboard(campaign).undo_label and not was_on_demand:
            after = players.picture()
            at_keyboard(campaign).undo()
            # The public record keeps a lock-in that is withdrawn.
            assert players.step == step if step == "3.14" else players.picture() == before
            answer(at_keyboard(campaign).prompt.id, given)
            assert step == "3.14" or players.picture() == after
            undone.append(given)

    at_keyboard(campaign).answer = answer_twice
    players.autoplayer(seed, thorough=True).play(lambda _: players.state.scenario == 4)
    assert len(undone) > 60


def undo_all(players):
    while players.seat.undo_label:
        players.seat.undo()
    with pytest.raises(BadInput, match="stops at a hand-over or announcement"):
        players.seat.undo()
    return players.step


def test_undo_reaches_back_to_the_last_hand_over_or_announcement_even_after_a_restart():
    players = Players().to("2.23")
    players.restart()
    assert undo_all(players) == "3.17"
    assert players.question.key == "read"
    assert undo_all(players.unlock(AXIS)) is None
    assert undo_all(players.sit(AXIS).to("3.14")) == "carry-overs"
    assert undo_all(players.hide()) == "sittings"


def test_undo_withdraws_a_lock_in_until_either_side_has_revealed():
    players = Players().sit(AXIS).to("3.14").say()
    players.seat.undo()
    assert players.state.ready == set()
    with pytest.raises(BadInput, match="Both sides must first lock in"):
        players.hide().say()
    while players.unlock(AXIS).step != "3.8":
        players.seat.undo()
    players.buy("M2")
    assert players.announced(AXIS) == (4, 3)
    assert "The German side reopened its sitting." in players.log()


def test_a_restart_loses_no_lock_in():
    players = Players().to("3.17", "reveal")
    players.restart()
    assert players.unlock(ALLIED).state.announced == 1


def drawn(players):
    rolls = players.question.rolls
    return dict(zip((roll.key for roll in rolls), players.seat.draw(rolls), strict=True))


def back_to_the_shop(players):
    while players.step != "3.8":
        players.seat.undo()
    return players


def amendments(players, side=AXIS):
    return players.to("3.17", "read").state.now.announcements[side].amendments


def test_the_apps_dice_survive_undo_a_restart_and_buying_again():
    players = Players().sit(AXIS)
    players.buy("2x I2")
    dice = drawn(players.to("3.12"))
    players.say(tuple(map(Throw, dice.values()))).seat.undo()
    assert drawn(players) == dice
    players.restart()
    assert drawn(players.unlock(AXIS)) == dice
    back_to_the_shop(players).buy("-2x I2", "I2", "I2")
    assert drawn(players.to("3.12")) == dice
    assert all(roll.by_app for roll in players.say(tuple(map(Throw, dice.values()))).secrets.rolls)
    assert amendments(players) == 0


def test_swapping_an_rg_after_its_dice_is_an_amendment():
    players = Players().sit(AXIS)
    players.buy("I2")
    drawn(players.to("3.12"))
    back_to_the_shop(players).buy("-1x I2", "I1")
    players.say(Order()).to("3.12").say(tuple(map(Throw, drawn(players).values())))
    assert (amendments(players), amendments(players, ALLIED)) == (1, 0)


def test_a_retyped_roll_an_override_and_a_correction_are_each_counted_and_shown_at_the_end():
    players = Players().sit(AXIS, 2)
    players.roll("3.5", 12)
    players.seat.undo()
    players.roll("3.5", 2)
    players.to("3.8").say(Order("M2", count=3), overrule="agreed over lunch")
    players.do("correct-purse", {"cp": "5", "reason": "a slip"})
    assert amendments(players) == 3
    assert "German: ELR 3, SAN 5, 3 amendments" in players.log()[-1]
    assert amendments(players.sit(AXIS)) == 0
    players.unlock(ALLIED).do("concede").unlock(AXIS).hide()
    assert [
        each.text
        for each in campaign_amendments(players.campaign.public_view, players.campaign.records_for(players.seat))
    ] == [
        "Overruled: M2 is at its scenario maximum: 0 of 2 bought (3.8). Reason: agreed over lunch",
        "Corrected CP left: 29 → 5. Reason: a slip",
        "Retyped CP: 6 6 became 1 1.",
    ]


def test_a_step_whose_recorded_key_no_longer_comes_up_restarts_and_keeps_its_dice():
    players = Players().answer("2.23", "Greek")
    dice = drawn(players)
    players.say(tuple(map(Throw, dice.values())))
    assert players.question.key == "hardened"
    records = [json.loads(line) for line in players.saved[PUBLIC]]
    records[-1]["question"] = "what an older version asked"
    players.saved[PUBLIC] = [json.dumps(record) for record in records]
    for _ in range(2):
        players.restart()
        assert (players.step, players.question.key) == ("2.23", ALLIED)
        assert not any("promotions" in roll.subject for roll in players.state.rolls)
    assert drawn(players.say("Greek")) == dice


def test_a_failed_write_changes_nothing_and_can_be_retried_at_every_prompt(monkeypatch):
    steady, shaky = Players(tiny(), seed=6), Players(tiny(), seed=6)
    failures = []

    def fails_first(action):
        def retried(*args):
            before, dice = shaky.picture(), shaky.dice.getstate()
            shaky.disk_full = True
            try:
                return action(*args)
            except DiskFull:
                failures.append(action.__name__)
                assert shaky.picture() == before
            finally:
                shaky.disk_full = False
            shaky.dice.setstate(dice)
            return action(*args)

        return retried

    steady.autoplayer(6, thorough=True).play()
    for owner, name in ((Seat, "answer"), (Seat, "draw"), (Campaign, "unlock")):
        monkeypatch.setattr(owner, name, fails_first(getattr(owner, name)))
    shaky.autoplayer(6, thorough=True).play()
    assert shaky.saved == steady.saved
    assert set(failures) == {"answer", "draw", "unlock"}


def test_a_failed_write_leaves_an_on_demand_step_open_at_its_first_answer_and_its_later_ones():
    players = Players().to("2.23")
    players.seat.begin("2.14")
    for answer in (AXIS, {"stack": "4-6-8"}, (Throw((1, 2)),), "done"):
        before, players.disk_full = players.picture(), True
        with pytest.raises(DiskFull):
            players.say(answer)
        assert players.picture() == before
        players.disk_full = False
        players.say(answer)
    assert players.step == "2.23"


def test_a_failed_undo_or_action_changes_nothing():
    players = Players().to("2.3")
    before, players.disk_full = players.picture(), True
    for action in (players.seat.undo, lambda: players.seat.record(ControlMarked(AXIS, ("11F4",)))):
        with pytest.raises(DiskFull):
            action()
        assert players.picture() == before


def test_an_on_demand_step_that_is_dropped_leaves_no_trace():
    players = Players().to("2.23")
    before = players.picture(), len(players.saved[PUBLIC])
    players.seat.begin("correct")
    assert players.seat.prompt.optional
    assert players.seat.abandon()
    assert (players.picture(), len(players.saved[PUBLIC])) == before
