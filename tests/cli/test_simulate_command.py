import sys
from pathlib import Path

import pytest

from plcompanion.cli.simulation import results as simulation_results
from plcompanion.store.file.session import Session
from tests.laptop import at_keyboard

SIMULATE = ("simulate", "cemetery-hill")


def test_the_summary_counts_every_campaign(run):
    data = run(*SIMULATE, "--games", 5, "--json").json
    assert data["games"] == data["finished"] == sum(data["won"].values()) == 5
    first = data["scenarios"][0]
    assert first["types"] == {"allied": 0, "axis": 5, "dual": 0, "idle": 0}
    assert first["sides"]["axis"]["cp"] == {"mean": 16, "min": 16, "max": 16}


def test_the_same_seed_prints_the_same(run):
    once, again, other = (run(*SIMULATE, "--games", 2, "--seed", seed).out for seed in (3, 3, 4))
    assert once == again
    assert once.splitlines()[1:] != other.splitlines()[1:]


@pytest.mark.parametrize("card", ["cemetery-hill", "tobruk"])
def test_saving_changes_nothing_and_opens_both_records(run, card):
    assert run("simulate", card, "--json").json == run("simulate", card, "--json", "--save", "a.plsave").json
    assert run("export", "a.plsave", "--format", "json").json["records"] == ["allied", "axis"]


@pytest.mark.parametrize("seed", range(4))
def test_until_stops_with_that_scenario_ready(run, seed):
    assert run(*SIMULATE, "--seed", seed, "--until", 3, "--save", "a.plsave", "--json").json["finished"] == 0
    with Session.open(Path("a.plsave")) as session:
        public = session.game.public
        assert (public.scenario, public.announced, public.ended) == (3, 3, 2)
        assert at_keyboard(session.game).prompt.step.id == "battle" or public.now.idle


def test_a_save_never_replaces_a_file(run):
    Path("a.plsave").write_text("mine")
    assert "a.plsave" in run(*SIMULATE, "--save", "a.plsave").error
    assert Path("a.plsave").read_text() == "mine"


@pytest.mark.parametrize("options", ["--games 0", "--until 7", "--games 2 --save a.plsave", "--variant x"])
def test_impossible_options_are_refused(run, options):
    assert run(*SIMULATE, *options.split()).error
    assert not list(Path().iterdir())


@pytest.mark.parametrize(("terminal", "patience", "shown"), [(True, 0, True), (False, 0, False), (True, 999, False)])
def test_progress_shows_only_on_a_terminal_in_a_long_run(run, monkeypatch, terminal, patience, shown):
    monkeypatch.setattr(simulation_results, "PATIENCE", patience)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert ("2 of 2" in run(*SIMULATE, "--games", 2, "--until", 1).err) == shown


def test_a_run_that_is_shared_among_processes_gives_the_same_summary(run, monkeypatch):
    alone = run(*SIMULATE, "--games", 12, "--until", 2, "--json").out
    monkeypatch.setattr(simulation_results, "WORTH_SHARING_OUT", 2)
    assert run(*SIMULATE, "--games", 12, "--until", 2, "--json").out == alone
    assert '"games": 12' in alone


def test_a_saved_campaign_has_a_map_a_position_and_hidden_records(run):
    assert run(*SIMULATE, "--until", 1, "--save", "a.plsave").status == 0
    for side in ("allied", "axis"):
        data = run("export", "a.plsave", "--format", "json", "--side", side, stdin=side.encode()).json
        assert data["hidden"] and data["position"]["stacks"] and all(data["position"]["control"].values())


def test_on_two_copies_the_player_who_sets_up_keeps_the_map_for_both(run):
    assert run(*SIMULATE, "--until", 1, "--apart", "--save", ".").status == 0
    allied, axis = (run("export", f"{side}.plsave", "--format", "json").json["position"] for side in ("allied", "axis"))
    assert allied == axis and all(allied["control"].values())
