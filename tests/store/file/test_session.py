import multiprocessing
import os
import re
import subprocess
import sys
import time
from random import Random

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.forms.record import purchase_lines
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.store.backups.saves_folder import kept_copies, list_saves
from plcompanion.store.disk.errors import WriteFailed, WrongPassphrase
from plcompanion.store.file.session import Session
from plcompanion.store.file.spare_saves import restore
from plcompanion.store.keys import sealing
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.saved_players import SavedPlayers
from tests.games.registry.samples import TINY
from tests.store.saves import every_byte, query

KILLS = int(os.environ.get("PLCOMPANION_KILLS", "4"))
AUDIENCES = (PUBLIC, ALLIED, AXIS)


@pytest.fixture
def players(tmp_path):
    with SavedPlayers.create(tmp_path / "Crete.plsave", quiet=True) as players:
        yield players


def test_a_save_reopens_in_the_middle_of_a_sitting_and_holds_no_secret_in_the_clear(players):
    players.sit(AXIS).buy("I3")
    before = players.write("[under the olives]").picture()
    players.restart()
    assert players.step == "sittings"
    assert players.unlock(AXIS).picture() == before
    for secret in (b"under the olives", b"I3#1", b"Acquired"):
        assert secret not in every_byte(players.path.parent)


def test_an_agreement_that_the_card_cannot_meet_leaves_no_file(tmp_path):
    with pytest.raises(BadInput, match="cannot start at 9"):
        Session.create(tmp_path / "x.plsave", "x", TINY, Agreement(start=9))
    assert list_saves(tmp_path) == []


def test_the_passphrase_its_replacement_and_the_recovery_code(players):
    session, lock = players.to("sittings").session, players.session.make_lock(AXIS, "first")
    session.enrol(lock)
    session.change_passphrase(second := session.renew_lock(AXIS, "second"))
    session.lock_both()
    for wrong in ("first", lock.code, "", "allied"):
        with pytest.raises(WrongPassphrase):
            session.unlock_with(AXIS, wrong)
        assert players.seat.side is None
    for right in ("second", second.code):
        session.unlock_with(AXIS, right)
        assert players.step == "3.8"


def test_a_lost_passphrase_leaves_the_old_record_readable_but_not_writable(players):
    players.sit(AXIS).buy("I3")
    players.to("battle").lose_passphrase(AXIS, "new").say({"cp": "6", "last": "I3"})
    players.restart()
    old = players.session.find_key(AXIS, "axis")
    assert purchase_lines(players.session.read(old))[-1].cp == 10
    with pytest.raises(BadInput, match="only the old record"):
        players.session.unlock(old)
    players.session.unlock_with(AXIS, "new")
    assert players.secrets.cp.left == 6


def test_open_play_needs_no_passphrase(tmp_path):
    with SavedPlayers.create(tmp_path / "Alone.plsave", open_play=True) as players:
        players.sit(AXIS).buy("I3")
        players.restart()
        players.session.unlock(players.session.clear_key(AXIS))
        assert players.secrets.cp.left == 6


def test_at_the_end_each_side_unlocks_once_and_its_record_stays_open(players):
    players.to("battle").unlock(AXIS).do("concede")
    players.restart()
    assert (players.campaign.records_for(players.seat), players.session.clear_key(AXIS)) == ([], None)
    players.unlock(AXIS).restart()
    assert [view.side for view in players.campaign.records_for(players.seat)] == [AXIS]
    assert players.session.clear_key(ALLIED) is None


def refuse_writes(monkeypatch, players):
    def write(**_):
        raise WriteFailed("The disk is full.")

    monkeypatch.setattr(players.session.file, "write", write)


@pytest.mark.parametrize("moment", ["enrol", "public answer", "hand-over", "purchase", "lock-in", "lost passphrase"])
def test_a_failed_write_changes_nothing_and_can_be_retried(players, monkeypatch, moment):
    prepare, action = {
        "enrol": (lambda: players.to("sittings"), lambda: players.unlock(AXIS)),
        "public answer": (lambda: players.to("3.2"), lambda: players.say({})),
        "hand-over": (lambda: players.sit(ALLIED, 2).hide(), lambda: players.unlock(AXIS)),
        "purchase": (lambda: players.sit(AXIS), lambda: players.buy("I2")),
        "lock-in": (lambda: players.sit(AXIS).to("3.14"), players.say),
        "lost passphrase": (lambda: players.to("battle"), lambda: players.lose_passphrase(AXIS)),
    }[moment]
    prepare()
    before, on_disk = players.picture(), players.path.read_bytes()
    with monkeypatch.context() as patch:
        refuse_writes(patch, players)
        with pytest.raises(WriteFailed):
            action()
    assert (players.picture(), players.path.read_bytes()) == (before, on_disk)
    action()
    after, seated = players.picture(), players.seat.side and players.seat.view
    players.restart()
    assert before != after == (players.unlock(seated.side) if seated else players).picture()


def by_position(lines):
    """Without what is random: the word that begins the ids of each opening, and the salts of commitments."""
    return [re.sub(r'(?<=")([0-9a-f]{16}\.|[0-9a-f]{64})', "", line) for line in lines]


def sealed_rows(players):
    return query(players.path, "SELECT side, generation, scenario, length(blocks) FROM sealed_row ORDER BY 1, 2, 3")


def test_the_sealed_rows_show_nothing_of_what_a_side_bought_wrote_or_looked_at(tmp_path):
    seen = []
    for busy in (False, True):
        shown = []
        with SavedPlayers.create(tmp_path / f"{busy}.plsave") as players:
            players.unlock(AXIS).hide()
            for step in ("3.7", "sittings", "3.18", "battle", "2.2", "3.2", "sittings", "3.17", "3.3"):
                players.to(step)
                if players.step == "sittings":
                    players.sit(AXIS).buy(*["I2", "M1"] * busy)
                    players.sit(ALLIED).hide()
                elif busy:
                    players.unlock(AXIS).write(f"[a note at {step}]").hide()
                elif step == "3.17":  # Here an unlock is a reveal.
                    players.unlock(AXIS).hide()
                shown.append((sealed_rows(players), by_position(players.session.file.public_lines())))
            assert len(players.unlock(AXIS).secrets.hidden) == 7 * busy
        seen.append(shown)
    assert seen[0] == seen[1]
    assert {size for *_, size in seen[0][-1][0]} == {32 * 1024}


def test_a_copy_is_kept_at_each_scenario_and_restores_as_a_new_save_that_says_so(players):
    players.sit(AXIS).buy("I3")
    players.sit(AXIS, 3)
    copies = kept_copies(players.path)
    assert [(copy.scenario, copy.standing) for copy in copies] == [(n, f"before scenario {n} of 6") for n in (3, 2, 1)]
    with SavedPlayers(restore(copies[1], players.path.parent, "Crete")) as restored:
        assert (restored.session.name, restored.step) == ("Crete (restored)", "3.2")
        assert restored.log()[-1] == "This save was restored from a kept copy of Crete."
        assert restored.sit(AXIS).secrets.cp.left == 6
        restored.autoplayer(0).play(lambda campaign: campaign.public_view.scenario == 3)
    assert (players.state.scenario, len(list_saves(players.path.parent))) == (3, 2)


def test_a_copy_that_cannot_be_kept_is_a_warning_and_not_a_lost_answer(players, monkeypatch):
    def keep_copy(scenario):
        raise WriteFailed("The disk is full.")

    monkeypatch.setattr(players.session.file, "keep_copy", keep_copy)
    assert "Your answer is saved" in players.to("3.2").session.warning
    players.restart()
    assert players.step == "3.2"


def play_until_killed(path, seed, acknowledged):
    sealing.COST = sealing.CHEAPEST
    players = SavedPlayers(path, seed=seed)
    player = players.autoplayer(seed, thorough=True)
    while not players.state.over:
        player.step()
        acknowledged.value += 1


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_at_any_moment_loses_no_acknowledged_answer(tmp_path, seed):
    path, chance, acknowledged = tmp_path / "Crete.plsave", Random(seed), multiprocessing.RawValue("i", 0)
    SavedPlayers.create(path).session.close()
    child = multiprocessing.Process(target=play_until_killed, args=(path, seed, acknowledged))
    child.start()
    target, deadline = chance.randrange(1, 130), time.monotonic() + 60
    while acknowledged.value < target and child.is_alive() and time.monotonic() < deadline:
        time.sleep(0.001)
    time.sleep(chance.random() / 100)
    child.kill()
    child.join()
    assert acknowledged.value >= target

    # The same game, unsaved, as it stood at the last acknowledged answer and at the one under way.
    twin = Players(seed=seed, logs_passphrases=True)
    player = twin.autoplayer(seed, thorough=True)
    for _ in range(acknowledged.value):
        player.step()
    safe = {audience: len(twin.saved[audience]) for audience in AUDIENCES}
    player.step()
    with SavedPlayers(path) as players:
        for audience in AUDIENCES:
            lines = players.lines(audience)
            assert len(lines) >= safe[audience]
            assert by_position(lines) == by_position(twin.saved[audience][: len(lines)])
            twin.saved[audience] = lines
        twin.restart()
        assert players.picture() == twin.picture()


def test_a_save_is_opened_as_far_as_its_prompt_without_loading_sqlmodel(players):
    players.to("2.2").session.close()
    code = (
        "import pathlib, sys, plcompanion.ui.platoon_leader.public;"
        "from plcompanion.store.opening import open_with_its_copy;"
        "path = pathlib.Path(sys.argv[1]); session, _ = open_with_its_copy(path, path.parent);"
        "print(session.game.public_seat.prompt.step.id, 'sqlalchemy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, players.path], text=True).split() == ["2.2", "False"]
