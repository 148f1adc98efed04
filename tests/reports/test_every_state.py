"""Every export works from every state that play reaches, in every game."""

import csv
import io
import json
import os
from collections import defaultdict
from functools import partial
from itertools import chain
from random import Random

import pytest
from openpyxl import load_workbook

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.registry.games import PLATOON_LEADER, autoplayer_class, game_class
from plcompanion.games.registry.library import bundled_cards, find_card
from plcompanion.reports.export import exported

SEEDS = int(os.environ.get("PLCOMPANION_EXPORTS", "1"))
FORMATS = ("html", "csv", "json", "xlsx")
CARDS = [path.stem for path in bundled_cards()]


class RandomGame:
    def __init__(self, card_id, seed):
        file, self.chance = find_card(card_id), Random(f"{card_id} {seed}")
        self.is_campaign, kind = file.ruleset == PLATOON_LEADER, game_class(file.ruleset)
        card = file.build("", file.plausible("", self.chance))
        self.entries = defaultdict(list)
        self.game = kind(card, kind.agreement_class(), partial(self.chance.randint, 1, 6), save=self._keep)
        self.game.resume()
        self.player = autoplayer_class(file.ruleset)(self.game, self.chance, self._unlock, keeps_records=True)

    def _keep(self, new):
        for entry in chain(*new.values()):
            self.entries[entry.audience].append(entry)

    def _unlock(self, side):
        self.game.lock_both()
        self.game.unlock(side, self.entries[side])

    def record(self, side):
        return self.game.read(side, self.entries[side])

    def export(self, form, audience):
        """Checks that it can be read back, and returns the JSON as data."""
        records = [] if audience == PUBLIC else [self.record(audience)]
        content = exported(form, "Random", self.game, records)
        if form == "json":
            data = json.loads(content)
            assert data["records"] == [record.side for record in records]
            assert {line["audience"] for line in data["log"]} <= {"table", audience}
            return data
        if form == "xlsx":
            assert "About" in load_workbook(io.BytesIO(content), read_only=True).sheetnames
        elif form == "csv":
            assert len({len(row) for row in csv.reader(io.StringIO(content))}) == 1
        else:
            assert content.rstrip().endswith("</html>")
        return None


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("card", CARDS)
def test_every_format_for_every_reader_all_through_a_game(card, seed):
    random = RandomGame(card, seed)
    game, odds = random.game, 0.04 if random.is_campaign else 0.1
    while not game.public.over:
        random.player.step()
        if random.chance.random() < odds:
            audience = random.chance.choice((PUBLIC, *SIDES))
            for form in FORMATS if random.chance.random() < 0.25 else FORMATS[:-1]:  # A workbook is slow to make.
                random.export(form, audience)
    for audience in (PUBLIC, *SIDES):
        for form in FORMATS:
            random.export(form, audience)


def test_a_random_campaign_has_a_map_a_position_and_hidden_units_which_the_json_gives():
    random = RandomGame("frozen-hell", 0)
    random.player.play(lambda campaign: campaign.has_reached(1))
    public = random.export("json", PUBLIC)
    assert all(public["position"]["control"].values()) and public["position"]["stacks"]
    hidden = [record for side in SIDES for record in random.export("json", side)["hidden"]]
    written = [record for side in SIDES for record in random.record(side).secrets.hidden.values()]
    assert [(record["kind"], record["what"], record["where"]) for record in hidden] == [
        (record.kind_name, record.what, record.where) for record in written
    ]
    assert "HIP unit" in {record["kind"] for record in hidden}


@pytest.mark.parametrize("card", ["cassino-1", "primosole-bridge"])
def test_a_random_scenario_has_a_position_and_hidden_records(card):
    random = RandomGame(card, 0)
    random.player.play(lambda game: game.public.reveals)
    assert len(random.export("json", PUBLIC)["position"]["stacks"]) > 3
    assert any(record["where"] for record in random.export("json", SIDES[0])["hidden"])
