"""A record that is moved after the attack is never certified."""

from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.store.sync.computers import computers, exchange


def with_mines(players):
    players.sit(ALLIED).fortify("6x A-P mine factor")
    return players.to("3.18")


def last_proof(players):
    return players.state.reveals[-1].text


def test_an_honest_record_is_proved_on_the_opponents_copy(tmp_path):
    with computers(tmp_path, with_mines) as (allied, axis):
        allied.unlock(ALLIED).seal("11F4: 6 mines", "[a secret]").hide()
        axis.unlock(AXIS).seal().hide()
        exchange(allied, axis)
        exchange(allied, axis.to("battle"))
        allied.unlock(ALLIED).do("reveal", None, "1").hide()
        axis.merge(allied)
        assert (
            last_proof(axis) == f"(sealed before scenario 1, code {axis.code(ALLIED)}) Minefield: 6 A-P mines at 11F4"
        )
        assert "a secret" not in "".join(axis.session.file.public_lines())


def test_mines_that_are_moved_and_sealed_again_on_an_old_copy_prove_nothing(tmp_path):
    with computers(tmp_path, with_mines) as (allied, axis):
        allied.unlock(ALLIED).seal("11F4: 6 mines").hide()
        axis.merge(allied).to("battle").say("next")
        allied.unlock(ALLIED).seat.begin("lay-out")
        allied.rewrite("11F4", "11K5").say("seal").hide()
        exchange(allied, axis)
        allied.unlock(ALLIED).do("reveal", None, str(max(allied.secrets.hidden))).hide()
        assert last_proof(axis.merge(allied)) == "(NOT SEALED, so it proves nothing) Minefield: 6 A-P mines at 11K5"


def test_putting_an_old_copy_back_and_sealing_again_shows_another_code(tmp_path):
    with computers(tmp_path, with_mines) as (forged, honest):
        honest.unlock(ALLIED).seal("11F4: 6 mines").hide().to("battle")
        forged.unlock(ALLIED).seal("11K5: 6 mines").hide().to("battle").unlock(ALLIED).do("reveal", None, "1")
        assert forged.code(ALLIED) in last_proof(forged)
        assert honest.code(ALLIED) not in last_proof(forged)
