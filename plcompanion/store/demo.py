"""The demo: the first bundled card, with its Initial Scenario fought and the RePh under way."""

from functools import partial
from pathlib import Path
from random import Random
from typing import cast

from plcompanion.engine.questions.base import Choice
from plcompanion.games.platoon_leader.autoplay import CampaignPlayer
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.library import bundled_cards
from plcompanion.store.backups.saves_folder import new_save_path
from plcompanion.store.file.named_locks import unlock_by_name
from plcompanion.store.file.session import Session

DEMO_NOTICE = "This is a throw-away campaign, and its passphrases are allied and axis."
_SEED = 8
_CVP = {"allied": "24", "axis": "17"}


def create_demo(folder: Path) -> Path:
    """Always the same campaign, waiting on the Battlefield Promotion rolls."""
    chance, file = Random(_SEED), CardFile.read(bundled_cards()[0])
    card, path = file.settled("", file.plausible("", chance)), new_save_path(folder, "Demo")
    with Session.create(path, "Demo", card, Agreement(), partial(chance.randint, 1, 6)) as session:
        campaign = cast(Campaign, session.game)
        player = CampaignPlayer(campaign, chance, partial(unlock_by_name, session))
        _lay_map(campaign)
        player.play(partial(_is_at, "2.2"))
        _answer(campaign, _CVP)
        player.play(partial(_is_at, "ticks"))
        _answer(campaign, ())
        _mark(campaign, axis="M4-N5")
        player.play(partial(_is_at, "2.23"))
    return path


def _answer(campaign: Campaign, answer: object) -> None:
    seat = campaign.public_seat
    assert seat.prompt
    seat.answer(seat.prompt.id, answer)


def _is_at(step: str, campaign: Campaign) -> bool:
    prompt = campaign.public_seat.prompt
    return prompt is not None and prompt.step.id == step and not isinstance(prompt.question, Choice)


def _lay_map(campaign: Campaign) -> None:
    """The layout and the positions are made up, to give the Map screen a front to show."""
    campaign.public_seat.begin("lay-map")
    _answer(campaign, {"boards": " / ".join(campaign.card.boards), "allied": "left", "axis": "right"})
    _mark(campaign, allied="E3-G5 J7 M4-N5", axis="S6-T7 Z3-AA4")


def _mark(campaign: Campaign, **areas: str) -> None:
    campaign.public_seat.begin("mark-control")
    _answer(campaign, {side: f"{campaign.card.boards[1]}{hexes}" for side, hexes in areas.items()})
