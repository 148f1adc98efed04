"""The campaigns that are timed. All are in open play, which seals rows as usual but derives no key."""

import datetime
import shutil
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan, parse_boards
from plcompanion.battle.map.facts import MapLaid
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.codec import adapter
from plcompanion.engine.journal.entries import PUBLIC, Entry
from plcompanion.engine.writer import NewEntries
from plcompanion.games.platoon_leader.autoplay import CampaignPlayer
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.ruleset import CODEC, PlatoonLeader
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.library import find_card
from plcompanion.store.file.save_file import SaveFile, SaveHeader
from plcompanion.store.file.session import Session
from plcompanion.store.keys.sealing import make_lock
from plcompanion.store.sync.merging import Merge, read_other_copy
from plcompanion.tabletop.card.document import parse_document, write_document


def longest_card(chance: Random, times: int = 1) -> str:
    file = find_card("armored-stand")
    return lengthened(file.settled("CG II", file.plausible("CG II", chance)), times)


def lengthened(armored_stand: str, times: int) -> str:
    """CG II with `times` its scenarios and RGs. Without its CVP cap it runs to the end."""
    root = parse_document(armored_stand, "card").root
    del root["allied"]["CVP cap"]
    for number in range(16, 15 * times + 1):
        day = datetime.date(1945, 1, 28) + datetime.timedelta(number - 15)
        root["scenarios"][str(number)] = f"AM {day.day} {day:%b %Y} | CP 40/20 | DRM 0/0"
    for side in SIDES:
        groups = root[side]["groups"]
        for name, row in list(groups.items()):
            if "Attack Option" in row:
                groups[name] = "Attack Option | Attack Option | 2 | 1 | 99"
            groups |= {f"{name[0]}{int(name[1:]) + 10 * copy}": row for copy in range(1, times)}
    return write_document(root)


def write_save(
    path: Path, card_text: str, scenario: int, chance: Random, *, mapped: bool = False, stacks: int = 0
) -> Path:
    """A random campaign, stopped at the start of the RePh that leads to `scenario`."""
    card, agreement = CardFile.parse(card_text, "card").build(), Agreement(open_play=True)
    entries: defaultdict[str, list[Entry]] = defaultdict(list)

    def keep(new: NewEntries) -> None:
        for audience, written in new.items():
            entries[audience] += written

    campaign = Campaign(card, agreement, partial(chance.randint, 1, 6), save=keep)
    campaign.keep_records_in_memory()
    campaign.resume()
    player = CampaignPlayer(campaign, chance, lambda side: campaign.unlock(side, entries[side]))
    player.play(lambda each: each.public.ended >= scenario - 1)
    if mapped:
        campaign.public_seat.record(laid := largest_map(chance))
        if stacks:
            campaign.public_seat.begin("take-down")
            assert campaign.public_seat.prompt
            campaign.public_seat.answer(
                campaign.public_seat.prompt.id, {"stacks": largest_position(laid.plan, chance, stacks)}
            )

    header = SaveHeader(
        PlatoonLeader.name, path.stem, card.title, card_text, adapter(Agreement).dump_json(agreement).decode()
    )
    with SaveFile.create(path, header, list(map(CODEC.encode, entries[PUBLIC])), f"before scenario {scenario}") as file:
        for side in SIDES:
            rows: defaultdict[int, list[str]] = defaultdict(list)
            for entry in entries[side]:
                rows[entry.scenario].append(CODEC.encode(entry))
            lock, key, _ = make_lock(side, 1, None)
            file.write(lock=lock, sealed={key: rows})
        # A played save has its kept copies, and would otherwise make one at its first answer.
        now = campaign.public_view.scenario
        for kept in range(max(now - 1, 1), now + 1):
            file.keep_copy(kept)
    return path


def write_pair(save: Path, folder: Path, chance: Random) -> tuple[Path, Path]:
    """Two copies of a save. One is played on to its next battle, and the other gets a note."""
    folder.mkdir(exist_ok=True)
    mine, theirs = (shutil.copy(save, folder / f"{whose} {save.name}") for whose in ("mine", "theirs"))
    with Session.open(mine) as session:
        session.game.public_seat.begin("note")
        assert session.game.public_seat.prompt
        session.game.public_seat.answer(session.game.public_seat.prompt.id, {"text": "Back at eight."})
    with Session.open(theirs) as session:
        announced = session.game.public.announced
        player = CampaignPlayer(session.game, chance, lambda side: session.unlock_with(side, None))
        player.play(lambda each: each.public.announced > announced)
    return mine, theirs


def time_merge(mine: Path, theirs: Path) -> float:
    with Session.open(mine) as session:
        began = perf_counter()
        Merge(session, read_other_copy(theirs)).carry_out()
        return (perf_counter() - began) * 1000


def write_full_map(path: Path, chance: Random, times: int) -> Path:
    return write_save(path, find_card("cemetery-hill").settled(), 2, chance, mapped=True, stacks=100 * times)


def largest_position(plan: MapPlan, chance: Random, count: int) -> str:
    """Cemetery Hill's counters: stacks of three, some behind the enemy's lines, and 20 markers."""
    layout = layout_of(plan)
    stacks = {
        "Allied": ("2x Greek 457, wounded NZ 8-0", "NZ 457, broken NZ 247, malf NZ MMG", "2x NZ 457, NZ 9-1, trench"),
        "German": ("548 with LMG, 9-1", "2x 238, dm MMG", "encircled 548, 468, heroic 8-1, wire"),
    }
    lines = []
    for (name, some), middle in zip(stacks.items(), (35, 60), strict=True):
        near = [place for place in sorted(layout.playable) if abs(place.x - middle) < 25]
        lines += [name, *(f"{layout.name(place)}: {chance.choice(some)}" for place in chance.sample(near, count // 2))]
    others = chance.sample(sorted(layout.playable), 20)
    lines += ["Neither side", *(f"{layout.name(at)}: {chance.choice(('wreck', 'rubble', 'Blaze'))}" for at in others)]
    return "\n".join(lines)


def largest_map(chance: Random) -> MapLaid:
    """Twelve boards with 400 controlled hexes, in a ragged front."""
    plan = MapPlan(parse_boards("1 2 3 / 4 5 6 / 7 8 9 / 10 11 12"), ("left",), ("right",))
    layout = layout_of(plan)
    places = chance.sample(sorted(layout.playable), 400)
    return MapLaid(plan, {layout.name(at): Side.ALLIED if at.x < chance.gauss(48, 10) else Side.AXIS for at in places})
