"""Proofs, and that nothing of one side's reaches the other."""

import re
from random import Random

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.registry.games import autoplayer_class
from plcompanion.games.single_scenario.card.agreement import ScenarioAgreement
from plcompanion.reports.export import exported
from plcompanion.store.file.session import Session
from plcompanion.store.sync.merging import Merge, read_other_copy
from plcompanion.store.sync.sending import write_copy_to_send
from plcompanion.tabletop.passphrases.taking_back import TakeBackScope
from tests.games.small_game.opponents import ALLIED, AXIS, Opponents, card_text
from tests.laptop import at_keyboard


def without_codes(text):
    """A seal is salted, so it differs whatever it holds."""
    return re.sub(r"\b[0-9a-f]{40}\b|\b[A-Z2-7]{4}-[A-Z2-7]{4}\b", "", text)


def sealed():
    return Opponents("lhy-1").unlock(ALLIED).hide("1st squad", "e4").hide("MG", "f5").seal()


def test_a_sealed_record_is_proved_and_nothing_else_is_shown():
    players = sealed().begin_play()
    assert players.reveal(ALLIED, 1) == f"(sealed at set-up, code {players.code(ALLIED)}) 1st squad at E4"
    assert not any("F5" in line for whose, line in players.lines if whose == "public")


@pytest.mark.parametrize("in_play", [False, True])
def test_a_record_that_is_changed_or_added_after_the_seal_says_so(in_play):
    players = sealed().begin_play() if in_play else sealed()
    players.unlock(ALLIED).do("hide", {"where": "g6"}, "2").hide("mortar", "a1").lock()
    players = players if in_play else players.begin_play()
    assert ["NOT SEALED" in players.reveal(ALLIED, number) for number in (1, 2, 3)] == [False, True, True]


def test_neither_the_seal_nor_a_reveal_can_be_undone():
    players = sealed()
    for seat in (players.lock, lambda: players.unlock(ALLIED)):
        with pytest.raises(BadInput):
            at_keyboard(seat().game).undo()
    players.lock().begin_play().reveal(ALLIED, 1)
    assert not at_keyboard(players.game).undo_label and not at_keyboard(players.unlock(ALLIED).game).undo_label


def test_undoing_the_start_of_play_does_not_launder_a_record():
    players = Opponents("lhy-1").begin_play()
    at_keyboard(players.game).undo()
    assert "sealed LATE" in players.unlock(ALLIED).hide("MG", "f5").seal().begin_play().reveal(ALLIED, 1)


def test_play_does_not_go_on_unasked_over_a_set_up_that_is_half_done():
    players = Opponents("lhy-1").unlock(ALLIED).hide("MG", "f5").lock()
    with pytest.raises(Refusal, match="American side has begun"):
        players.begin_play()
    players.say(None, overrule="he has left").unlock(ALLIED).say("done").lock()
    assert "NOT SEALED" in players.reveal(ALLIED, 1)


def test_a_seal_that_was_left_open_as_play_began_proves_nothing():
    players = Opponents("lhy-1").unlock(ALLIED).hide("MG", "f5").say("done").lock().say(None, overrule="he has left")
    assert "NOT SEALED" in players.unlock(ALLIED).seal().reveal(ALLIED, 1)


def test_emptying_a_record_strikes_it_out():
    players = Opponents("lhy-1").unlock(ALLIED).hide("MG", "f5 cellar").hide("mortar", "a1")
    players.do("hide", {"what": "", "where": ""}, "2")
    assert [each.text for each in at_keyboard(players.game).view.secrets.hidden.values()] == ["MG at F5, cellar"]


def test_undo_goes_back_from_the_seal_until_it_is_set():
    players = Opponents("lhy-1").unlock(ALLIED).hide("MG", "f5").say("done")
    at_keyboard(players.game).undo()
    assert players.step == "own-set-up"


def test_a_sides_own_words_cannot_pass_for_the_proof():
    players = Opponents("lhy-1").begin_play().unlock(ALLIED).hide("(sealed at set-up) MG" + ", and so on" * 20).lock()
    players.reveal(ALLIED, 1)
    assert players.log[-1].startswith("The American side revealed: (NOT SEALED")


def answer(session, *answers):
    for each in answers:
        at_keyboard(session.game).answer(at_keyboard(session.game).prompt.id, each)


def hide_and_seal(session, side, where):
    session.unlock_with(side, side.value)
    answer(session, {"stacks": f"{where}: HIP: 8-1"}, None)
    session.lock_both()


@pytest.fixture
def copies(tmp_path):
    with Session.create(tmp_path / "one.plsave", "FC3", card_text("cassino-3"), ScenarioAgreement()) as one:
        write_copy_to_send(one, tmp_path / "other.plsave")
        with Session.open(tmp_path / "other.plsave") as other:
            yield one, other


def exchange(one, other):
    for to, source in ((one, other), (other, one)):
        Merge(to, read_other_copy(source.file.path)).carry_out()


def reveal(session, side):
    session.unlock_with(side, side.value)
    at_keyboard(session.game).begin("reveal", "1")
    answer(session, None)
    session.lock_both()
    return session.game.public.reveals[-1].text


def test_both_sides_set_up_at_once_on_two_computers(copies):
    one, other = copies
    hide_and_seal(one, ALLIED, "JJ5")
    hide_and_seal(other, AXIS, "FF13")
    exchange(one, other)
    answer(one, None)
    exchange(one, other)
    assert without_codes(reveal(other, AXIS)) == "(sealed at set-up, code ) HIP: 8-1 at FF13"
    exchange(one, other)
    assert one.file.public_lines() == other.file.public_lines()


def test_a_copy_from_before_play_cannot_seal_a_record_in_time(copies):
    one, other = copies
    answer(one, None, "turn")
    hide_and_seal(other, AXIS, "FF13")
    exchange(one, other)
    assert "NOT SEALED" in reveal(other, AXIS)


@pytest.mark.parametrize("had_sealed", [False, True])
def test_nor_can_one_that_begins_play_again_by_itself(copies, had_sealed):
    one, other = copies
    if had_sealed:
        hide_and_seal(one, AXIS, "JJ5")
    answer(one, None, "turn")
    hide_and_seal(other, AXIS, "FF13")
    answer(other, None, "phase")
    assert "sealed at set-up" in reveal(other, AXIS)
    merge = Merge(one, read_other_copy(other.file.path))
    assert merge.has_parted and "German side sealed LATE" in merge.warnings[0]
    merge.carry_out("other")
    assert "sealed LATE" in one.game.public.reveals[0].proof
    assert "sealed LATE" in reveal(one, AXIS)


def test_copies_that_part_in_play_leave_an_honest_seal_alone(copies):
    one, other = copies
    hide_and_seal(other, AXIS, "FF13")
    exchange(one, other)
    answer(one, None, "turn")
    answer(other, None, "phase")
    Merge(one, read_other_copy(other.file.path)).carry_out("other")
    assert "sealed at set-up" in reveal(one, AXIS)


def test_a_record_that_was_displaced_at_set_up_is_taken_back_sealed(copies):
    session, _ = copies
    hide_and_seal(session, AXIS, "FF13")
    session.enrol(session.make_lock(AXIS, "thief"))
    assert not at_keyboard(session.game).view.secrets.hidden
    session.take_back(session.find_key(AXIS, "axis"), TakeBackScope.ALL)
    session.lock_both()
    answer(session, None)
    assert without_codes(reveal(session, AXIS)) == "(sealed at set-up, code ) HIP: 8-1 at FF13"


def test_a_new_record_made_after_the_enemy_has_seen_the_map_is_on_the_log(copies):
    session, _ = copies
    hide_and_seal(session, AXIS, "FF13")
    session.enrol(session.make_lock(AXIS, "axis"))
    assert "without the old one" in exported("csv", "FC3", session.game, [])


@pytest.mark.parametrize("card", ["cassino-6", "primosole-bridge", "lhy-1"])
def test_changing_one_sides_secrets_changes_nothing_that_others_see(card):
    def seen(secret, drop, trenches, where):
        players = Opponents(card)
        if players.step == "wind":
            players.roll(3)
        players.unlock(ALLIED)
        if players.step != "own-set-up":
            players.say({"drop 1": drop, "drop 2": "2S"} if players.step == "1005.1" else {"item 1": trenches})
        for each in secret:
            players.hide(each, ("7C" if card == "primosole-bridge" else "") + where)
        players.do("own-note", {"text": secret[0]}).seal().begin_play()
        public = [without_codes(line) for whose, line in players.lines if whose == "public"]
        players.unlock(AXIS)
        records = players.game.records_for(at_keyboard(players.game))
        return public, [
            without_codes(exported(form, "Pair", players.game, records)) for form in ("html", "csv", "json")
        ]

    assert seen(["HIP: 8-1"], "7C", "1", "A1") == seen(["HIP: MMG", "[a trap]", "observer"], "4C", "5", "B9")


@pytest.mark.parametrize("card", ["cassino-8", "king-of-the-hills", "primosole-bridge", "lhy-3"])
def test_a_random_game_reopens_at_the_same_prompt_and_survives_undo(card):
    players, chance = Opponents(card), Random(card)
    bot = autoplayer_class(players.file.ruleset)(players.game, chance, players.unlock, thorough=True)
    while not players.public.over:
        bot.step()
        if not at_keyboard(players.game).side and (prompt := at_keyboard(players.game).prompt) and not prompt.optional:
            if chance.random() < 0.04:
                before = prompt.id, prompt.question.text, players.briefing, players.log
                bot.game = players.reopen().game
                assert (
                    at_keyboard(players.game).prompt.id,
                    players.question.text,
                    players.briefing,
                    players.log,
                ) == before
            elif at_keyboard(players.game).undo_label and chance.random() < 0.05:
                at_keyboard(players.game).undo()
    assert players.reopen().public.over


def test_what_players_type_stays_text_in_the_exports():
    players = Opponents("lhy-1").unlock(ALLIED).hide("=1+1 <b>", "e4")
    page, sheet = (
        exported(form, "<i>", players.game, players.game.records_for(at_keyboard(players.game)))
        for form in ("html", "csv")
    )
    assert "=1+1 &lt;b&gt;" in page and "<i>:" not in page
    assert "'=1+1 <b>" in sheet
