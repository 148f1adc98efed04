"""`cards list`, `cards show` and `cards check`."""

from collections.abc import Iterable

from plcompanion.cli.printing.output import print_error, print_json, print_line, print_rows
from plcompanion.games.registry.card_file import CardFile
from plcompanion.games.registry.games import PLATOON_LEADER
from plcompanion.games.registry.library import card_library, find_card
from plcompanion.tabletop.card.problems import CardError


def list_cards(*, as_json: bool) -> None:
    found = card_library()
    variants = {card.id: [variant for variant in card.variants if variant] for card in found.cards}
    if as_json:
        print_json(
            [
                {"id": card.id, "title": card.title, "variants": variants[card.id], "game": card.game}
                for card in found.cards
            ]
        )
    else:
        rows = [(card.id, card.title, card.game, "; ".join(variants[card.id])) for card in found.cards]
        print_rows([("Id", "Title", "Game", "Variants"), *rows], "<<<<", headed=True)
    for error in found.broken:
        print_error(f"Left out {error.problems[0]}")


def show_card(card: str, variant: str, scenario: int, *, as_json: bool) -> None:
    file = find_card(card)
    if file.ruleset == PLATOON_LEADER:
        from plcompanion.cli.platoon_leader.card_data import card_data
        from plcompanion.cli.platoon_leader.card_text import print_card
    else:
        from plcompanion.cli.small_games import card_data, print_card

    data = card_data(file, variant, scenario)
    if as_json:
        print_json(data)
    else:
        print_card(data)


def check_cards(files: Iterable[str]) -> int:
    status = 0
    for file in files:
        try:
            card = CardFile.read(file)
        except CardError as error:
            status = 1
            for problem in error.problems:
                print_error(str(problem))
        else:
            print_line(f"{file}: {card.title} has no errors.")
    return status
