from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.reports.platoon_leader.export import render
from plcompanion.store.demo import create_demo
from plcompanion.store.file.session import Session
from plcompanion.store.keys import sealing
from tests.laptop import at_keyboard


def test_the_demo_waits_on_the_promotion_rolls_and_is_always_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(sealing, "COST", sealing.Cost(2, 2**16))
    exports = set()
    for _ in range(2):
        with Session.open(create_demo(tmp_path)) as session:
            prompt = at_keyboard(session.game).prompt
            assert (prompt.step.id, type(prompt.question)) == ("2.23", Rolls)
            assert {session.file.locks(side)[0].by_passphrase.cost for side in SIDES} == {sealing.CHEAPEST}
            records = [session.read(session.find_key(side, side.value)) for side in SIDES]
            assert all(record.secrets.bought_for(1) for record in records)
            exports.add(render("json", "", session.game.public_view, records))
    assert len(exports) == 1
