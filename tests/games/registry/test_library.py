from random import Random

import pytest

from plcompanion.engine.basics.errors import BadInput, PlainError
from plcompanion.games.registry import library
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.library import card_library, find_card, keep_own_card
from plcompanion.tabletop.card.problems import CardError
from tests.games.registry.samples import TINY, edited
from tests.games.small_game.opponents import CARDS

BUNDLED = [
    *("cemetery-hill", "armored-stand", "sunrise-bridge", "hills-of-the-arakan", "koromokina-lagoon"),
    *("decision-at-safi", "tobruk", "frozen-hell"),
    *CARDS,
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "own_cards_folder", lambda: tmp_path / "cards")
    return tmp_path / "cards"


def test_the_shelf_of_a_new_player():
    assert [card.id for card in card_library().cards] == BUNDLED
    assert card_library().broken == ()


def test_a_broken_card_or_a_clash_hides_no_other(folder):
    folder.mkdir()
    (folder / "a-broken.yaml").write_text(edited("CP: 14", "CP: x"))
    (folder / "b-clash.yaml").write_text(edited("tiny-bridge", "Tobruk"))
    (folder / "c-folder.yaml").mkdir()
    (folder / "mine.YML").write_text(TINY)
    found = card_library()
    assert [card.id for card in found.cards] == [*BUNDLED, "tiny-bridge"]
    for error, cause in zip(found.broken, ("not a whole number", "is taken by", "cannot be read"), strict=True):
        assert cause in str(error)
    assert find_card("Tiny-Bridge").title == "Tiny Bridge"
    assert find_card("tobruk").title == "Tobruk, Easter 1941"
    with pytest.raises(CardError, match=r"a-broken\.yaml:\d+"):
        find_card("a-broken")


def test_a_card_by_path_or_by_a_mistyped_id(tmp_path):
    (path := tmp_path / "mine.txt").write_text(TINY)
    assert find_card(str(path)).id == "tiny-bridge"
    assert CardFile.read(path).name == str(path)
    with pytest.raises(CardError) as absent:
        CardFile.read(tmp_path / "absent.yaml")
    assert "cannot be read" in absent.value.problems[0].message
    with pytest.raises(BadInput, match="did you mean 'tobruk'"):
        find_card("tobruck")


def test_keeping_a_card_overwrites_and_shadows_nothing(folder):
    tobruk = find_card("tobruk")
    answers = [tobruk.plausible("", Random(seed)) for seed in (1, 2)]
    paths = [keep_own_card(CardFile.parse(tobruk.settled("", each), "mine").renamed("my-tobruk")) for each in answers]
    assert paths == [folder / "my-tobruk.yaml", folder / "my-tobruk-2.yaml"]
    for path, each in zip(paths, answers, strict=True):
        assert find_card(path.stem).build().sides == tobruk.build("", each).sides
    assert [keep_own_card(tobruk.settled("", answers[0])).name for _ in range(2)] == ["tobruk-2.yaml"] * 2
    assert card_library().broken == ()


def test_a_folder_that_cannot_be_made(folder):
    folder.write_text("a file is in the way")
    with pytest.raises(PlainError, match="cannot be kept"):
        keep_own_card(TINY)


@pytest.mark.parametrize("name", ["mine.yaml.txt", "mine.txt", "Mine.yaml.RTF", "mine.docx"])
def test_a_card_that_an_editor_gave_another_ending_is_reported_with_its_right_name(folder, name):
    folder.mkdir()
    (folder / name).write_text(TINY)
    (error,) = card_library().broken
    assert name in str(error) and "named mine.yaml" in str(error).lower()
    with pytest.raises(CardError, match="Its name ends in"):
        find_card("mine")


def test_a_file_that_is_asked_for_by_the_name_that_the_system_shows_is_not_just_called_missing(tmp_path):
    (tmp_path / "mine.yaml.txt").write_text(TINY)
    with pytest.raises(CardError, match=r"mine\.yaml\.txt:1: Its name ends in \.txt"):
        CardFile.read(tmp_path / "mine.yaml")
