from pathlib import Path

from plcompanion.games.registry.library import bundled_cards

CARD = bundled_cards()[0].read_text(encoding="utf-8")


def groups(card, side):
    return {group["id"]: group for group in card["sides"][side]["groups"]}


def test_a_broken_card_hides_no_other(run):
    Path("own cards").mkdir()
    Path("own cards/bad.yaml").write_text("id: [")
    result = run("cards", "list", "--json")
    assert len(result.json) == 23
    assert result.json[0].items() >= {"id": "cemetery-hill", "title": "Cemetery Hill"}.items()
    assert "bad.yaml" in result.err


def test_show_gives_the_printed_figures(run):
    card = run("cards", "show", "cemetery-hill", "--json").json
    assert card["scenarios"][0]["label"] == "Dawn 20 May 1941"
    assert card["sides"]["axis"].items() >= {"cp": 16, "fp": 0, "san": 2}.items()
    printed = {"cost": 5, "scenario_max": 2, "cg_max": 3, "leader_roll": True, "prices": {"enter": 5}}
    assert groups(card, "axis")["I1"].items() >= printed.items()
    assert groups(card, "allied")["A1"]["prices"] == groups(card, "axis")["M3"]["prices"] == {}


def test_prices_follow_the_scenario(run):
    card = run("cards", "show", "cemetery-hill", "--scenario", 4, "--json").json
    assert groups(card, "allied")["A1"]["prices"] == {"enter": 9, "map": 11, "near": 12, "reserve": 8}
    assert groups(card, "axis")["M3"]["prices"] == {"buy": 1}
    assert "no scenario 7" in run("cards", "show", "cemetery-hill", "--scenario", 7).error


def test_a_variant_can_be_chosen(run):
    assert len(run("cards", "show", "armored-stand", "--variant", "cg ii", "--json").json["scenarios"]) == 15
    assert "no variant" in run("cards", "show", "tobruk", "--variant", "x").error


def test_missing_figures_are_null_and_doubtful_ones_marked(run):
    card = run("cards", "show", "tobruk", "--json").json
    assert [card["sides"]["axis"][key] for key in ("cp", "fp", "san", "elr")] == [None] * 4
    assert card["turns"] is None
    text = run("cards", "show", "tobruk").out
    assert "CP ?" in text
    assert "A1*" in text


def test_a_missing_cost_gives_no_price(run):
    Path("mine.yaml").write_text(CARD.replace("|  4 | 2 |  2 | leader", "| missing | missing | missing | leader"))
    group = groups(run("cards", "show", "mine.yaml", "--json").json, "allied")["I1"]
    assert [group[key] for key in ("cost", "scenario_max", "cg_max")] == [None] * 3
    assert group["prices"] == {"map": None, "near": None}


def test_every_card_prints(run):
    for card in run("cards", "list", "--json").json:
        assert run("cards", "show", card["id"]).out.startswith(card["title"])


def test_check_lists_every_error_and_other_commands_only_the_first(run):
    Path("good.yaml").write_text(CARD)
    Path("bad.yaml").write_text(CARD.replace("SAN: 4", "SAN: four").replace("CP: 9", "CP: nine"))
    assert run("cards", "check", "good.yaml").status == 0
    result = run("cards", "check", "bad.yaml", "good.yaml", "gone.yaml")
    line = CARD.splitlines().index("  SAN: 4") + 1
    places = [said.partition(": ")[0] for said in result.err.splitlines()]
    assert (result.status, places) == (1, [f"bad.yaml:{line}", f"bad.yaml:{line + 1}", "gone.yaml:1"])
    assert "good.yaml" in result.out
    assert "lists 1 more" in run("cards", "show", "bad.yaml").error
