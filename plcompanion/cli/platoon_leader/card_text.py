"""A card and its shop, as text."""

from collections.abc import Collection

from plcompanion.cli.printing.figures import marked, print_footnotes
from plcompanion.cli.printing.output import (
    Data,
    print_heading,
    print_line,
    print_rows,
    print_section,
)
from plcompanion.games.platoon_leader.state.sittings import SCENARIO_TYPES, elr_words
from plcompanion.games.platoon_leader.tables.prices import SetUp

_SET_UPS = (SetUp.ENTER, SetUp.MAP, SetUp.NEAR, SetUp.RESERVE, SetUp.BUY)


def print_card(card: Data) -> None:
    doubted = {figure["path"] for figure in card["doubtful"]}
    print_heading(", ".join(filter(None, (card["title"], card["variant"]))))
    turns = card["turns"] and ", ".join(
        f"{turn} ({end})" if end else str(turn) for turn, end in enumerate(card["turns"], start=1)
    )
    facts = (
        ("Variants", "; ".join(card["variants"])),
        ("Boards", ", ".join(card["boards"])),
        ("Turns", marked(turns, "turns" in doubted)),
        ("Victory", marked(card["victory"]["campaign"])),
        ("Scenario 1", marked(card["victory"]["initial"])),
    )
    print_rows([fact for fact in facts if fact[1]], "<<")
    print_section("Scenarios, with their historical attacks")
    rows = enumerate(card["scenarios"], start=1)
    print_rows([(number, row["label"], SCENARIO_TYPES.get(row["attacker"], "")) for number, row in rows], "><<")
    for side, data in card["sides"].items():
        _print_side(data, card["scenario"], {key for key in data if f"{side}.{key}" in doubted})
    print_footnotes(card)


def _print_side(side: Data, scenario: int, doubted: Collection[str]) -> None:
    starting = side | {"elr": side["elr"] and elr_words(side["elr"])}
    figures = (f"{key.upper()} {marked(starting[key], key in doubted)}" for key in ("elr", "san", "cp", "fp"))
    print_section(f"{side['name']}: {', '.join(figures)}. Prices in scenario {scenario}:")
    heads = ("RG", "CP", "Max", "Enter", "Map", "Near", "Reserve", "Buy", "Name and contents")
    print_rows([heads, *map(_group_row, side["groups"])], "<>>>>>>><", headed=True)
    notes = [("Fortifications", ", ".join(map(_fortification, side["fortifications"])) or "none")]
    notes += [("" if at else "Rules", rule) for at, rule in enumerate(side["rules"])]
    print_line()
    print_rows(notes, "<<")


def _group_row(group: Data) -> tuple[str, ...]:
    prices = group["prices"]
    return (
        marked(group["id"], bool(group["doubt"])),
        marked(group["cost"]),
        f"{marked(group['scenario_max'])}/{marked(group['cg_max'])}",
        *(marked(prices[set_up]) if set_up in prices else "-" for set_up in _SET_UPS),
        f"{group['name']}: {marked(group['contents'])}. {group['not_for_sale']}",
    )


def _fortification(kind: str) -> str:
    if kind == "?":
        return '"?"'  # Bare, it would pass for a missing figure.
    # Its short words are initials, such as AT and DC.
    return " ".join(word.upper() if len(word) <= 3 and word != "set" else word for word in kind.split())
