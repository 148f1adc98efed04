"""Random campaigns by a post that delays, repeats, crosses and loses its letters."""

import os
import shutil
from contextlib import suppress
from random import Random

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.entries import Role
from plcompanion.games.platoon_leader.ruleset import CODEC
from plcompanion.games.platoon_leader.sittings.moves import ask_to_reopen, reopen_sitting
from plcompanion.store.backups.saves_folder import list_saves
from plcompanion.store.file.session import Session
from tests.laptop import at_keyboard
from tests.store.sync.computers import computers

CAMPAIGNS = int(os.environ.get("PLCOMPANION_SENDINGS", "4"))


def answers(session, side):
    """All that a copy holds of the public answers and its own side's, undone ones too."""
    entries = list(session.game.public_view.journal.entries)
    if session.has_lock(side):
        entries += session.read(session.find_key(side, side.value)).journal.entries
    roles = (Role.ANSWER, Role.ACTION, Role.UNDO, Role.REFERENCE)
    saved = (CODEC.decode(CODEC.encode(entry)) for entry in entries if entry.role in roles)
    return {(entry.audience, entry.id, entry.question, str(entry.answer)) for entry in saved}


def meddle(players, side, chance):
    campaign = players.campaign
    moves = [
        lambda: at_keyboard(campaign).undo(),
        lambda: players.do("note", {"text": f"note {chance.random()}"}),
        lambda: players.correct(players.state.scenario, {f"{side} san": str(chance.randint(2, 5))}),
        lambda: players.unlock(side).seat.undo(),
        lambda: reopen_sitting(players.unlock(side).seat),
        lambda: ask_to_reopen(players.unlock(side).seat),
        lambda: players.unlock(side).write(f"[note {chance.random()}]"),
        lambda: players.change_passphrase(side, side.value),
        players.restart,
    ]
    with suppress(BadInput, Refusal):
        if not players.state.over:
            chance.choice(moves)()
    players.seat.abandon()
    players.hide().seat.abandon()


def play_a_while(players, side, chance):
    player = players.autoplayer(chance.random(), sides=(side,))
    for _ in range(chance.choice((1, 3, 8, 30))):
        if not (players.state.over or player.is_waiting):
            player.step()
    players.hide()


def receive(players, side, letter, chance, partings):
    before, merge = answers(players.session, side), players.compare(letter)
    partings.append(merge.has_parted)
    keep = "other" if merge.chosen_there else chance.choice(("this", "other"))
    set_aside = merge.carry_out(keep if merge.has_parted else None)
    if merge.has_parted and keep == "other":
        with Session.open(set_aside, read_only=True) as kept:
            assert answers(kept, side) == before
    else:
        assert answers(players.session, side) >= before
        if not merge.has_parted:
            assert all(entry in players.campaign.public_view.journal.entries for entry in merge.only_there)


@pytest.mark.parametrize("seed", range(CAMPAIGNS))
def test_the_copies_end_the_same_or_say_where_they_part_and_no_answer_disappears(tmp_path, seed, record_property):
    chance, partings = Random(seed), []
    (sync_status := tmp_path / "post").mkdir()
    with computers(tmp_path) as both:
        copies, letters = dict(zip(SIDES, both, strict=True)), {side: [] for side in SIDES}
        for number in range(120):
            if all(each.state.over for each in both):
                break
            players = copies[side := chance.choice(SIDES)]
            if letters[side] and chance.random() < 0.85:  # Mostly the latest. Some come late or twice, some never.
                letter = letters[side][-1] if chance.random() < 0.8 else chance.choice(letters[side])
                receive(players, side, letter, chance, partings)
            (meddle if chance.random() < 0.25 else play_a_while)(players, side, chance)
            if chance.random() < 0.9:
                letters[side.enemy].append(shutil.copyfile(players.path, sync_status / f"{number}.plsave"))
        allied, axis = both
        allied.merge(axis, "this")
        axis.merge(allied, "other")
        assert allied.merge(axis).holds() == axis.holds()
        assert allied.log() == axis.log()
        record_property("merges and partings", (len(partings), sum(partings), allied.state.scenario))
        assert sum(len(list_saves(each.path.parent)) - 1 for each in both) >= sum(partings)
        axis.autoplayer(seed).play()
        assert axis.state.over
