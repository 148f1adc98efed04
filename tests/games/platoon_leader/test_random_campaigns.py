from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.steps import runner as step_runner
from plcompanion.engine.steps.fold import fold
from plcompanion.games.platoon_leader.forms.luck import luck
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.forms.record import purchase_lines, works_lines
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.sittings.amendments import campaign_amendments
from plcompanion.games.platoon_leader.state.agreement import Balance, HouseRule
from plcompanion.games.registry.card_file import CardFile
from plcompanion.tabletop.forms.log import log_lines
from tests.games.platoon_leader.players import Players, plain
from tests.games.registry.samples import bundled, campaign_cards

CARDS = [(path.stem, variant) for path in campaign_cards() for variant in CardFile.read(path).variants]


def random_table(card, seed):
    chance = Random(seed)
    provisions = [Balance(side, initial) for side in SIDES for initial in (True, False)]
    return Players(
        card,
        seed=seed,
        house_rules=tuple(rule for rule in HouseRule if chance.random() < 0.4),
        balance=tuple(each for each in provisions if chance.random() < 0.4),
        historical=card.has_historical_attackers and chance.random() < 0.2,
    )


def check_accounts(players, view):
    own, rows = view.own, [row.sides[view.side] for row in roster(view, [view])]
    played = [row for row in rows if row.cp]
    assert all(row.cp.left >= 0 and row.fp.left >= 0 for row in played)
    bought = [line for line in purchase_lines(view) if not line.given]
    assert sum(row.cp.received for row in played) == sum(line.cp for line in bought) + view.secrets.cp.left
    lost = sum(int(line.text.split()[0]) for line in log_lines(view, [view]) if "unspent FP were lost" in line.text)
    built = sum(line.fp for line in works_lines(view))
    assert sum(row.fp.received for row in played) == built + lost + view.secrets.fp.left
    for group, count in Counter(line.group for line in bought).items():
        assert count <= own.group(group).cg_max
    for (_, group), count in Counter((line.scenario, line.group) for line in bought).items():
        assert count <= own.group(group).scenario_max
    snipers = sum(group.san * group.scenario_max for group in own.groups)
    for scenario, row in enumerate(played, start=1):
        assert all(0 <= level <= max(4, own.elr[troops]) for troops, level in row.elr.items())
        assert 2 <= row.san <= (6 if scenario == 1 else 5) + snipers
    assert players.state.records[1].attack != "idle"


@pytest.mark.parametrize(("card", "variant"), CARDS)
@pytest.mark.parametrize("thorough", [False, True])
def test_random_campaigns_finish_with_every_point_accounted_for(card, variant, thorough):
    for seed in range(4):
        players = random_table(bundled(card, variant), seed + 100 * thorough)
        players.autoplayer(seed, thorough=thorough).play()
        assert players.state.over
        views = [players.campaign.read(side, players.entries(side)) for side in SIDES]
        for view in views:
            check_accounts(players, view)
            assert all(pull.counters for pull in pull_list(view).groups)
            assert luck(view, view.side, views)[0].count
        assert not campaign_amendments(players.campaign.public_view, views)
        played = plain(players.state)
        players.restart()
        assert plain(players.state) == played


def test_a_campaign_is_read_whole_only_at_a_hand_over(monkeypatch):
    """Anything else that did so would slow down as the campaign grew."""
    card = bundled("cemetery-hill")
    players = Players(replace(card, scenarios=card.scenarios * 3), quiet=True)
    folds = []
    monkeypatch.setattr(step_runner, "fold", lambda view: folds.append(view) or fold(view))
    players.autoplayer(0).play()
    assert len(folds) == 3 * 18  # The two sittings, and the first side's reveal.
