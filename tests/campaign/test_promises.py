"""Nothing is lost: reopening, undo, kept dice and failed writes."""

import json
from contextlib import suppress
from random import Random

import pytest

from plcompanion.campaign.facts.fighting import ControlMarked
from plcompanion.campaign.questions.rolls import Throw
from plcompanion.campaign.questions.shop import Order
from plcompanion.campaign.views.amendments import all_amendments
from plcompanion.rules.errors import BadInput
from plcompanion.rules.sides import SIDES
from tests.campaign.table import ALLIED, AXIS, DiskFull, Table
from tests.card.samples import tiny


def reopened(table):
    """The same save, opened by another app at the same seat."""
    other = Table(table.card, **vars(table.agreement))
    other.saved = {audience: list(lines) for audience, lines in table.saved.items()}
    other.restart()
    seated = table.campaign.private
    return other.unlock(seated.side) if seated else other


def meddle(table, chance):
    """Now and then, start something out of turn. The random player then finishes it."""
    if chance.random() > 0.08:
        return
    with suppress(BadInput):
        if table.campaign.private:
            table.errand("hide", {"what": "LMG"}) if chance.random() < 0.5 else table.errand("stock-take", {})
        elif chance.random() < 0.5:
            table.errand("2.14", AXIS)
        else:
            table.correct(table.state.ended, {f"{chance.choice(SIDES)} suffered": str(chance.randrange(70))})
    table.campaign.abandon()


@pytest.mark.parametrize(
    ("card", "seed", "scenarios"), [(tiny(), 1, 3), ("cemetery-hill", 2, 2), ("frozen-hell", 3, 2)]
)
def test_reopening_at_every_prompt_gives_the_same_prompt_and_state(card, seed, scenarios):
    table, chance = Table(card, seed=seed), Random(seed)
    player = table.autoplayer(seed, thorough=True)
    while not table.state.over and table.state.scenario <= scenarios:
        player.step()
        meddle(table, chance)
        other = reopened(table)
        assert other.picture() == table.picture()
        assert other.saved == table.saved


@pytest.mark.parametrize(("card", "seed"), [("sunrise-bridge", 4), ("armored-stand", 5)])
def test_undo_goes_back_one_prompt_and_the_same_answer_gives_the_same_state(card, seed):
    table = Table(card, seed=seed)
    campaign, answer, undone = table.campaign, table.campaign.answer, []

    def answer_twice(given=None):
        before, step = table.picture(), table.step
        answer(given)
        if campaign.undo_label:
            after = table.picture()
            campaign.undo()
            # The table has heard a lock-in, and goes on from there to wait at the announcement.
            assert table.step == step if step == "3.14" else table.picture() == before
            answer(given)
            assert table.picture() == after
            undone.append(given)

    campaign.answer = answer_twice
    table.autoplayer(seed, thorough=True).play(lambda _: table.state.scenario == 4)
    assert len(undone) > 60


def undo_all(table):
    while table.campaign.undo_label:
        table.campaign.undo()
    with pytest.raises(BadInput, match="only to the last hand-over or announcement"):
        table.campaign.undo()
    return table.step


def test_undo_reaches_back_to_the_last_hand_over_or_announcement_even_after_a_restart():
    table = Table().to("2.23")
    table.restart()
    assert undo_all(table) == "3.17"
    assert table.question.key == "read"
    assert undo_all(table.unlock(AXIS)) is None
    assert undo_all(table.sit(AXIS).to("3.14")) == "carry-overs"
    assert undo_all(table.hide()) == "sittings"


def test_undo_withdraws_a_lock_in_until_the_announcement():
    table = Table().to("3.17", "announce")
    table.unlock(AXIS).campaign.undo()
    assert table.state.ready == {ALLIED}
    with pytest.raises(BadInput, match="Both sides must lock in"):
        table.hide().say()
    while table.unlock(AXIS).step != "3.8":
        table.campaign.undo()
    table.buy("M2")
    assert table.announced(AXIS) == (4, 3)
    assert "The German side reopened its sitting." in table.log()


def test_after_a_restart_each_side_unlocks_once_more_to_announce():
    table = Table().to("3.17", "announce")
    table.restart()
    for side in SIDES:
        with pytest.raises(BadInput, match="unlock again"):
            table.say()
        table.unlock(side).hide()
    assert table.say().state.announced == 1


def drawn(table):
    rolls = table.question.rolls
    return dict(zip((roll.key for roll in rolls), table.campaign.draw(rolls), strict=True))


def back_to_the_shop(table):
    while table.step != "3.8":
        table.campaign.undo()
    return table


def amendments(table, side=AXIS):
    return table.to("3.17", "read").state.now.announcements[side].amendments


def test_the_apps_dice_survive_undo_a_restart_and_buying_again():
    table = Table().sit(AXIS)
    table.buy("2x I2")
    dice = drawn(table.to("3.12"))
    table.say(tuple(map(Throw, dice.values()))).campaign.undo()
    assert drawn(table) == dice
    table.restart()
    assert drawn(table.unlock(AXIS)) == dice
    back_to_the_shop(table).buy("-2x I2", "I2", "I2")
    assert drawn(table.to("3.12")) == dice
    assert all(roll.by_app for roll in table.say(tuple(map(Throw, dice.values()))).ledger.rolls)
    assert amendments(table) == 0


def test_swapping_an_rg_after_its_dice_is_an_amendment():
    table = Table().sit(AXIS)
    table.buy("I2")
    drawn(table.to("3.12"))
    back_to_the_shop(table).buy("-1x I2", "I1")
    table.say(Order()).to("3.12").say(tuple(map(Throw, drawn(table).values())))
    assert (amendments(table), amendments(table, ALLIED)) == (1, 0)


def test_a_retyped_roll_an_override_and_a_correction_are_each_counted_and_shown_at_the_end():
    table = Table().sit(AXIS, 2)
    table.roll("3.5", 12)
    table.campaign.undo()
    table.roll("3.5", 2)
    table.to("3.8").say(Order("M2", count=3), overrule="agreed over lunch")
    table.errand("correct-purse", {"cp": "5", "reason": "a slip"})
    assert amendments(table) == 3
    assert "German: ELR 3, SAN 5, 3 amendments" in table.log()[-1]
    assert amendments(table.sit(AXIS)) == 0
    table.unlock(ALLIED).errand("concede").unlock(AXIS).hide()
    assert [each.text for each in all_amendments(table.campaign.public, table.campaign.records)] == [
        "Overruled: M2 is at its scenario maximum: 0 of 2 bought (3.8). Reason: agreed over lunch",
        "Corrected CP left: 29 → 5. Reason: a slip",
        "Retyped CP: 6 6 became 1 1.",
    ]


def test_a_step_whose_recorded_key_no_longer_comes_up_restarts_and_keeps_its_dice():
    table = Table().answer("2.23", "Greek")
    dice = drawn(table)
    table.say(tuple(map(Throw, dice.values())))
    assert table.question.key == "hardened"
    records = [json.loads(line) for line in table.saved["table"]]
    records[-1]["key"] = "what an older version asked"
    table.saved["table"] = [json.dumps(record) for record in records]
    for _ in range(2):
        table.restart()
        assert (table.step, table.question.key) == ("2.23", ALLIED)
        assert not any("promotions" in roll.subject for roll in table.state.rolls)
    assert drawn(table.say("Greek")) == dice


def test_a_failed_write_changes_nothing_and_can_be_retried_at_every_prompt():
    tables = steady, shaky = Table(tiny(), seed=6), Table(tiny(), seed=6)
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

    for name in ("answer", "draw", "unlock"):
        setattr(shaky.campaign, name, fails_first(getattr(shaky.campaign, name)))
    for table in tables:
        table.autoplayer(6, thorough=True).play()
    assert shaky.saved == steady.saved
    assert set(failures) == {"answer", "draw", "unlock"}


def test_a_failed_write_leaves_an_errand_open_at_its_first_answer_and_its_later_ones():
    table = Table().to("2.23")
    table.campaign.begin("2.14")
    for answer in (AXIS, {"stack": "4-6-8"}, (Throw((1, 2)),), "done"):
        before, table.disk_full = table.picture(), True
        with pytest.raises(DiskFull):
            table.say(answer)
        assert table.picture() == before
        table.disk_full = False
        table.say(answer)
    assert table.step == "2.23"


def test_a_failed_undo_or_action_changes_nothing():
    table = Table().to("2.3")
    before, table.disk_full = table.picture(), True
    for action in (table.campaign.undo, lambda: table.campaign.record(ControlMarked(AXIS, ("11F4",)))):
        with pytest.raises(DiskFull):
            action()
        assert table.picture() == before


def test_an_errand_that_is_dropped_leaves_no_trace():
    table = Table().to("2.23")
    before = table.picture(), len(table.saved["table"])
    table.campaign.begin("correct")
    assert table.campaign.prompt.optional
    assert table.campaign.abandon()
    assert (table.picture(), len(table.saved["table"])) == before
