"""The flows, carried through with no terminal."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from plcompanion.engine.questions.base import Question, Waiting
from plcompanion.flows.common.hand_over import hand_over
from plcompanion.flows.common.requests import Ask, Refresh, TakeSeat
from plcompanion.flows.platoon_leader.menus import CampaignMenus
from plcompanion.games.platoon_leader.shops.shop import Shop
from plcompanion.games.registry.games import RULESETS, game_class
from plcompanion.store.disk.errors import WrongPassphrase
from plcompanion.ui.prompts.panels import DRAWINGS
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.games.platoon_leader.saved_players import SavedPlayers


@pytest.fixture
def players(tmp_path):
    with SavedPlayers.create(tmp_path / "game.plsave") as players:
        yield players.to("sittings")


def reply(flow, ask, answer=None):
    read = ask.question.read(answer)
    return flow.send(ask.take(ask.slow.work(read) if ask.slow else read))


def menus_of(players, seat):
    return CampaignMenus(players.session, seat, SimpleNamespace(folder=Path(), last_game=None))


def test_a_first_hand_over_saves_nothing_until_the_recovery_code_has_been_shown(players):
    flow = hand_over(players.session, AXIS)
    code = reply(flow, next(flow), {"passphrase": "sturm", "again": "sturm"})
    assert (code.alone, players.session.has_lock(AXIS)) == (AXIS, False)
    assert reply(flow, code).seat.side is AXIS
    assert players.session.find_key(AXIS, dict(code.question.columns)["Recovery code"]).side is AXIS


def test_a_wrong_passphrase_can_be_tried_again(players):
    flow = hand_over(players.unlock(AXIS).hide().session, AXIS)
    ask = next(flow)
    with pytest.raises(WrongPassphrase):
        reply(flow, ask, {"passphrase": "allied"})
    assert isinstance(reply(flow, ask, {"passphrase": "axis"}), TakeSeat)


def test_the_first_side_is_asked_to_reveal_as_soon_as_the_second_has_locked_in(players):
    players.unlock(AXIS).hide().sit(ALLIED).answer("3.14").hide()
    flow = hand_over(players.session, AXIS)
    reply(flow, next(flow), {"passphrase": "axis"})
    players.answer("3.14").hide()
    ask = next(flow)
    assert isinstance(ask, Ask) and ask.alone is ALLIED
    assert isinstance(reply(flow, ask, {"passphrase": "allied"}), Refresh)
    assert (players.campaign.seats, players.state.announced) == ({}, 1)


def test_each_open_seat_has_its_own_menu(players):
    public, axis = players.campaign.public_seat, players.session.unlock_with(AXIS, "axis")
    labels = [{entry.label for entry in menus_of(players, seat).main_entries()} for seat in (public, axis)]
    assert ["Export the public record" in labels[0], "Export your record" in labels[1]] == [True, True]
    assert labels[0].isdisjoint(labels[1])
    hand_over_list = menus_of(players, public).in_place_of(public.prompt.question).choice
    assert [option.note for option in hand_over_list.options] == ["to sit", "begun"]


def kinds_of(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("plcompanion."):
            yield from (kind, *kinds_of(kind))


def test_every_kind_of_question_has_one_drawing():
    """A question that waits for a side is drawn as a menu, and only a campaign's screens draw a shop."""
    for ruleset in RULESETS.values():
        game_class(ruleset)
    drawings = (*DRAWINGS, Shop, Waiting)
    found = {kind.__name__: sum(issubclass(kind, drawn) for drawn in drawings) for kind in kinds_of(Question)}
    assert len(found) >= len(drawings) and set(found.values()) == {1}
