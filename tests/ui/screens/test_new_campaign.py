"""Starting a campaign: each card, what the players agree, and cards of their own."""

import pytest

from plcompanion.games.registry.library import bundled_cards, own_cards_folder
from tests.ui.moves import game, played

CARDS = [
    "Cemetery Hill, 2.0",
    "Cemetery Hill, 2.5",
    "Armored Stand, CG I ",
    "Armored Stand, CG II",
    "The Sunrise Bridge",
    "Hills of the Arakan",
    "Koromokina Lagoon",
    "Decision at Safi",
    "Frozen Hell",
]


def own_card(title):
    text = next(path for path in bundled_cards() if path.stem == "frozen-hell").read_text(encoding="utf-8")
    return text.replace("id: frozen-hell", "id: own").replace("title: Frozen Hell", f"title: {title}")


@pytest.mark.parametrize("card", CARDS)
def test_enter_all_the_way_starts_each_card(card, tmp_path):
    async def script(player):
        await player.new_campaign(card)
        player.sees(card.partition(",")[0], "before scenario 1")
        await player.to("Sittings")
        await player.press("enter")
        await player.give_passphrase("secret")
        await player.to("3.8")
        player.sees("CP left")

    game(script, tmp_path)
    assert len(list(tmp_path.glob("*.plsave"))) == 1


@played
async def test_tobruk_asks_for_its_missing_figures_and_keeps_them(player, folder):
    await player.press("n")
    await player.pick("Tobruk")
    await player.press("enter")
    player.sees("missing figures")
    figures = {"turn": "1, 2, 3 (6)", "elr": "3", "san": "3", " cp": "23", " fp": "10", "campaign": "Hold on."}
    for _ in range(15):
        label = player.row("› ").lower()
        text = next((text for word, text in figures.items() if word in label), "none")
        await player.enter("9" if "german elr" in label else text)
    player.sees("✗")
    assert player.row("› ") == "German ELR 9"
    assert not list(folder.rglob("*.plsave"))

    await player.press("backspace 4")
    await player.send()
    player.sees("before scenario 1")
    await player.to("3.8")
    player.sees("23 CP left")

    await player.press("escape escape")
    await player.pick("Home")
    await player.press("n")
    assert player.text.count("Tobruk") == 2
    await player.press("end up enter enter")
    player.lacks("missing")
    await player.press("enter")
    player.sees("before scenario 1")


@played
async def test_balance_applies(player, folder):
    await player.new_campaign(terms={"Allied, Initial": "yes", "German, campaign": "yes"})
    await player.to("3.8")
    player.sees("11 CP left")
    await player.lock_in()
    await player.sit("German")
    await player.to("3.14")
    await player.press("p")
    assert player.text.count("Air Support") == 2


@pytest.mark.parametrize(("reading", "left"), [("kept", 45), ("lost", 15)])
def test_a_house_rule_applies(reading, left, tmp_path):
    async def script(player):
        await player.new_campaign(terms={"Unspent FP": reading})
        await player.casualties(0, 0)
        await player.to("3.8")
        await player.buy("M1")
        await player.to("3.13")
        player.sees(f"{left} FP left")

    game(script, tmp_path)


@played
async def test_the_historical_attacker_needs_no_attack_option(player, folder):
    await player.new_campaign(terms={"Attacker": "historical"})
    await player.casualties(0, 0)
    await player.to("3.8")
    await player.enter("m3")
    player.sees("✗")
    await player.to("Battle")
    player.sees("Scenario 2: Dual Attack")


@played
async def test_open_play_asks_for_no_passphrase(player, folder):
    await player.new_campaign(terms={"Secrets": "open"})
    await player.to("Sittings")
    await player.press("enter")
    player.sees("9 CP left")


@played
async def test_a_card_opens_by_its_path(player, folder):
    (folder / "mine.yaml").write_text(own_card("Suomussalmi"), encoding="utf-8")
    await player.press("n")
    await player.pick("Open a card file")
    await player.enter("nine.yaml")
    player.sees("nine.yaml", "cannot")
    await player.press("escape ctrl+u")
    await player.enter("mine.yaml", "", "", "")
    player.sees("Suomussalmi", "before scenario 1")


@played
async def test_a_broken_card_is_listed_and_hides_no_other(player, folder):
    own_cards_folder().mkdir(parents=True)
    (own_cards_folder() / "good.yaml").write_text(own_card("Suomussalmi"), encoding="utf-8")
    (own_cards_folder() / "bad.yaml").write_text(own_card("Bad").replace("  SAN:", "  SNA:", 1), encoding="utf-8")
    await player.press("n")
    player.sees("✗ bad.yaml", "Suomussalmi", *(card.strip() for card in CARDS))
    await player.pick("bad.yaml")
    player.sees("SNA", "SAN")
    await player.press("escape")
    await player.pick("Suomussalmi")
    await player.press("enter enter")
    player.sees("Suomussalmi", "before scenario 1")
