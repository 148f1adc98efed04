"""Primosole Bridge, the longest of the other games, with every phase stepped through and every attack rolled."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

from evening import Timings
from terminal import Terminal

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.codec import adapter
from plcompanion.engine.journal.entries import PUBLIC, Entry
from plcompanion.engine.writer import NewEntries
from plcompanion.games.primosole.autoplay import BattlePlayer
from plcompanion.games.primosole.game import Battle
from plcompanion.games.registry.library import find_card
from plcompanion.games.single_scenario.card.agreement import ScenarioAgreement
from plcompanion.store.file.save_file import SaveFile, SaveHeader
from plcompanion.store.keys.sealing import make_lock


def write_battle(path: Path, chance: Random, times: int = 1) -> Path:
    """It stands at the start of Stage IV. Each phase has had `times` fire attacks or casualties, on average."""
    file, agreement = find_card("primosole-bridge"), ScenarioAgreement(open_play=True)
    entries: defaultdict[str, list[Entry]] = defaultdict(list)

    def keep(new: NewEntries) -> None:
        for audience, written in new.items():
            entries[audience] += written

    battle = Battle(file.build(), agreement, partial(chance.randint, 1, 6), save=keep)
    battle.resume()
    player = BattlePlayer(battle, chance, lambda side: battle.unlock(side, entries[side]))
    while not ((prompt := battle.public_seat.prompt) and prompt.step.id == "turn" and battle.public.scenario == 4):
        if battle.seats or not (prompt and prompt.step.id == "turn"):
            player.step()
        elif chance.random() < times / (times + 1):
            battle.public_seat.begin(*(("fire",) if chance.random() < 0.8 else ("casualty", chance.choice(SIDES))))
        else:
            battle.public_seat.answer(prompt.id, prompt.question.options[0].key)

    terms = adapter(ScenarioAgreement).dump_json(agreement).decode()
    header = SaveHeader(file.ruleset, path.stem, file.title, file.settled(), terms)
    with SaveFile.create(path, header, list(map(Battle.codec.encode, entries[PUBLIC])), "Stage IV") as save:
        for side in SIDES:
            lock, key, _ = make_lock(side, 1, None)
            save.write(lock=lock, sealed={key: {1: list(map(Battle.codec.encode, entries[side]))}})
        save.keep_copy(4)
    return path


def play_turns(terminal: Terminal, timings: Timings) -> None:
    for _ in range(3):
        timings["answer"] += [terminal.press("enter") for _ in range(4)]
        timings["cursor"] += [terminal.press(key) for key in ("end", "up", "up", "up")]
        timings["screen"].append(terminal.press("enter"))
        timings["typing"] += [terminal.press(key) for key in "12"]
        timings["answer"] += [terminal.press(key) for key in ("ctrl+s", "space", "enter", "f", "f")]
        timings["undo"].append(terminal.press("u"))
    timings["screen"] += [terminal.press(key) for key in ("d", "l", "b", "x", "escape")]
    terminal.send("k")
    timings["hand-over"] += [terminal.press(key) for key in ("enter", "escape")]
