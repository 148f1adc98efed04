"""`simulate --apart`: one campaign on two copies of its save, each of which only ever gets one side's passphrase."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.agreement import Agreement
from plcompanion.platoon_leader.autoplay import Autoplayer
from plcompanion.platoon_leader.campaign import Campaign
from plcompanion.platoon_leader.view import SideView
from plcompanion.store.backup_folder import refuse_if_taken
from plcompanion.store.demo import unlock_by_name
from plcompanion.store.folder import SUFFIX
from plcompanion.store.merging import Merge, read_other_copy
from plcompanion.store.sending import write_copy_to_send
from plcompanion.store.session import Session


def play_on_two_copies(
    card: str, chance: Random, folder: Path | None, until: Callable[[Campaign], bool]
) -> list[SideView]:
    """Returns each side's record, as its own copy has it."""
    with ExitStack() as held:
        folder = folder or Path(held.enter_context(TemporaryDirectory(prefix="plcompanion-")))
        allied, axis = (folder / f"{side}{SUFFIX}" for side in SIDES)
        refuse_if_taken(axis)
        die = partial(chance.randint, 1, 6)
        copies = {Side.ALLIED: held.enter_context(Session.create(allied, "Simulated", card, Agreement(), die))}
        write_copy_to_send(copies[Side.ALLIED], axis)
        copies[Side.AXIS] = held.enter_context(Session.open(axis, die=die))
        _play(copies, chance, until)
        return [copy.read(copy.find_key(side, side.value)) for side, copy in copies.items()]


def _play(copies: dict[Side, Session], chance: Random, until: Callable[[Campaign], bool]) -> None:
    players = {
        side: Autoplayer(copy.campaign, chance, partial(unlock_by_name, copy), sides=(side,))
        for side, copy in copies.items()
    }

    def send(side: Side) -> None:
        Merge(copies[side.enemy], read_other_copy(copies[side].file.path)).carry_out()

    for side in cycle(SIDES):
        campaign = copies[side].campaign
        if campaign.public.over or until(campaign):
            break
        if campaign.public.sitting and not campaign.public.seated and chance.random() < 0.5:
            players[side.enemy].play(until)  # Both buy at the same time.
        scenario = campaign.public.scenario if campaign.public.sitting else 0
        players[side].play(partial(_is_time_to_send, until, scenario))
        send(side)
        send(side.enemy)
    for side in SIDES if campaign.public.over else ():
        unlock_by_name(copies[side], side)
        copies[side].lock()
    for side in SIDES:
        send(side)


def _is_time_to_send(until: Callable[[Campaign], bool], scenario: int, campaign: Campaign) -> bool:
    """When the sittings for a later scenario begin."""
    return until(campaign) or (campaign.public.sitting and campaign.public.scenario > scenario)
