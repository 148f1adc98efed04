"""Where cards are kept: those that come with the app, and the player's own."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from plcompanion.engine.basics.errors import BadInput, PlainError
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.games.registry.card_file import CardFile, ruleset_of
from plcompanion.tabletop.card.document import EDITORS_SUFFIXES, misnamed, parse_document, read_bytes
from plcompanion.tabletop.card.problems import CardError, Problem
from plcompanion.tabletop.own_figures.own_file import data_folder

_SUFFIXES = (".yaml", ".yml")


@immutable
class CardLibrary:
    cards: tuple[CardFile, ...]
    broken: tuple[CardError, ...]
    """One for each file that could not be used. Its problems name the file."""


def own_cards_folder() -> Path:
    return data_folder() / "cards"


def bundled_cards() -> list[Path]:
    package = Path(__file__).parents[2]
    folder = package / "cards" if (package / "cards").is_dir() else package.parent / "cards"
    order = (folder / "order.txt").read_text(encoding="utf-8").split()
    return sorted(_card_files(folder), key=lambda path: order.index(path.stem) if path.stem in order else len(order))


def _card_files(folder: Path, suffixes: tuple[str, ...] = _SUFFIXES) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in suffixes)


def _misnamed_cards() -> dict[str, CardError]:
    """By the name that each has before its endings."""
    files = {path.name.partition(".")[0]: path for path in _card_files(own_cards_folder(), EDITORS_SUFFIXES)}
    return {fold(stem): misnamed(path, f"{stem}.yaml") for stem, path in files.items()}


def card_library(wanted: Callable[[str], bool] = lambda ruleset: True) -> CardLibrary:
    """The cards of a ruleset that is not wanted are not read, so that its code need not be loaded."""
    cards: dict[str, CardFile] = {}
    broken = []
    for path in (*bundled_cards(), *_card_files(own_cards_folder())):
        problems: list[Problem] = []
        try:
            document = parse_document(read_bytes(path), str(path), problems)
            if not wanted(ruleset_of(document)):
                continue
            card = CardFile.of(document, problems)
        except CardError as error:
            broken.append(error)
            continue
        if (first := cards.setdefault(card.id, card)) is not card:
            message = f"The id {card.id!r} is taken by {first.name}: give this card another."
            broken.append(CardError([Problem(card.name, card.id_line, message)]))
    return CardLibrary(tuple(cards.values()), (*broken, *_misnamed_cards().values()))


def find_card(id_or_path: str) -> CardFile:
    """An id is looked for in the library. Anything else is a file."""
    wanted, path = fold(id_or_path), Path(id_or_path)
    if path.suffix or len(path.parts) > 1:
        return CardFile.read(path)
    for bundled in bundled_cards():
        if bundled.stem == wanted:
            return CardFile.read(bundled)
    cards = {card.id: card for card in card_library().cards}
    if wanted in cards:
        return cards[wanted]
    # A file named for the id may be broken, and its own errors say more than "no such card".
    for file in (*_card_files(own_cards_folder()), path):
        if fold(file.stem) == wanted and file.is_file():
            return CardFile.read(file)
    if error := _misnamed_cards().get(wanted):
        raise error
    raise BadInput(f"There is no card {id_or_path!r}: {likely(id_or_path, cards)}")


def keep_own_card(text: str) -> Path:
    """Writes a new file in the player's folder. An id that is taken gets a number, so that the card is listed."""
    card = CardFile.parse(text, "the new card")
    taken = {other.id for other in card_library().cards}
    folder = own_cards_folder()
    for path in _card_files(folder):
        with suppress(PlainError, OSError, UnicodeError):  # The same figures may have been typed in before.
            if path.stem.startswith(card.id) and path.read_text("utf-8") == card.renamed(path.stem):
                return path
    ids = (card.id if number == 1 else f"{card.id[:55]}-{number}" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        free = next(id_ for id_ in ids if id_ not in taken and not (folder / f"{id_}.yaml").exists())
        path = folder / f"{free}.yaml"
        with path.open("x", encoding="utf-8") as file:
            try:
                file.write(text if free == card.id else card.renamed(free))
                file.flush()
            except OSError:
                path.unlink()  # Half a card might still read as one.
                raise
    except OSError as error:
        raise PlainError(f"The card cannot be kept in {folder}: {error.strerror}.") from error
    return path
