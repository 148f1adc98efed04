"""`simulate --apart`: one game on two copies of its save, each of which only ever gets one side's passphrase."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.registry.games import game_class
from plcompanion.store.backups.backup_folder import refuse_if_taken
from plcompanion.store.backups.saves_folder import SUFFIX
from plcompanion.store.file.named_locks import record_by_name, unlock_by_name
from plcompanion.store.file.session import Session
from plcompanion.store.sync.merging import Merge, read_other_copy
from plcompanion.store.sync.sending import write_copy_to_send
from plcompanion.tabletop.autoplay import NewPlayer
from plcompanion.tabletop.game import AnyGame
from plcompanion.tabletop.state.view import AnyGameView


def play_on_two_copies(
    card: str, ruleset: str, chance: Random, player: NewPlayer, folder: Path | None, until: Callable[[AnyGame], bool]
) -> list[AnyGameView]:
    """Returns each side's record, as its own copy has it."""
    with ExitStack() as held:
        folder = folder or Path(held.enter_context(TemporaryDirectory(prefix="plcompanion-")))
        allied, axis = (folder / f"{side}{SUFFIX}" for side in SIDES)
        refuse_if_taken(axis)
        die, agreement = partial(chance.randint, 1, 6), game_class(ruleset).agreement_class()
        copies = {Side.ALLIED: held.enter_context(Session.create(allied, "Simulated", card, agreement, die))}
        write_copy_to_send(copies[Side.ALLIED], axis)
        copies[Side.AXIS] = held.enter_context(Session.open(axis, die=die))
        _play(copies, player, chance, until)
        return [record_by_name(copy, side) for side, copy in copies.items()]


def _play(copies: dict[Side, Session], player: NewPlayer, chance: Random, until: Callable[[AnyGame], bool]) -> None:
    players = {
        side: player(copy.game, unlock=partial(unlock_by_name, copy), sides=(side,)) for side, copy in copies.items()
    }

    def send(side: Side) -> None:
        Merge(copies[side.enemy], read_other_copy(copies[side].file.path)).carry_out()

    for side in cycle(SIDES):
        game = copies[side].game
        if game.public.over or until(game):
            break
        if game.public.sitting and not game.public.seated and chance.random() < 0.5:
            players[side.enemy].play(until)  # Both buy at the same time.
        scenario = game.public.scenario if game.public.sitting else 0
        players[side].play(partial(_is_time_to_send, until, scenario))
        send(side)
        send(side.enemy)
    for side in SIDES if game.public.over else ():
        unlock_by_name(copies[side], side)
        copies[side].lock(side)
    for side in SIDES:
        send(side)


def _is_time_to_send(until: Callable[[AnyGame], bool], scenario: int, game: AnyGame) -> bool:
    """When the sittings for a later scenario begin."""
    return until(game) or (game.public.sitting and game.public.scenario > scenario)
