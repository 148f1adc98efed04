"""Damaged input gives a plain error or a sound card, never a crash. PLCOMPANION_FUZZ sets how many tries."""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from plcompanion.asl.reader.lists import read_counters
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.games.registry.card_file import CardFile
from plcompanion.tabletop.card.problems import CardError
from tests.games.registry.samples import TINY, bundled, text_of

TRIES = int(os.environ.get("PLCOMPANION_FUZZ", "300"))
TEXTS = [TINY, *map(text_of, ("cemetery-hill", "decision-at-safi", "frozen-hell", "tobruk"))]
OTHER_GAMES = [*map(text_of, ("cassino-6", "cassino-8", "king-of-the-hills", "primosole-bridge", "lhy-3"))]
ODDITIES = [
    *("", " ", "\n", "\t", "|", ",", ":", "-", "(", ")", "[", "{}", "[]", "[a, [b]]", "{a: b}", "*a", "'", '"', "#"),
    *("0", "-1", "9" * 30, "²", "٣", "İ", "ß", "×", "x", "\x00", "\x85", "\ud800", "\U0001f3b2", "none", "removed"),
    *("missing", "missing (try x)", "(doubtful)", "0000", "in scenario 0,", "/"),
]
PIECES = [piece for text in TEXTS + OTHER_GAMES for piece in re.findall(r"(?<=[:|,] )[^|,\n]+", text)]


def scrap(rng):
    return rng.choice(rng.choice((ODDITIES, PIECES)))


def damage(text, rng):
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    match rng.randrange(6):
        case 0:
            del lines[at : at + rng.choice((1, 1, 4, 20))]
        case 1:
            lines.insert(at, rng.choice(lines))
        case 2:
            lines[at] = f"{lines[at].partition(':')[0]}: {scrap(rng)}"
        case 3:
            cut = rng.randint(0, len(lines[at]))
            lines[at] = lines[at][:cut] + scrap(rng) + lines[at][cut + rng.randrange(3) :]
        case _:
            parts = re.split(r"(?<=[:|,] )", lines[at])
            parts[rng.randrange(len(parts))] = scrap(rng) + rng.choice(("", " | ", ", "))
            lines[at] = "".join(parts)
    return "\n".join(lines)


@pytest.mark.parametrize("texts", [TEXTS, OTHER_GAMES], ids=["campaigns", "other games"])
def test_a_damaged_card_is_refused_or_survives_a_save(texts):
    accepted = 0
    for seed in range(TRIES):
        rng = Random(seed)
        text = damage(rng.choice(texts), rng)
        try:
            file = CardFile.parse(text, "fuzz.yaml")
            variant = rng.choice(file.variants)
            changes = file.plausible(variant, rng)
            if rng.random() < 0.5:
                changes[rng.choice(file.figures(variant)).path] = scrap(rng)
            card = file.build(variant, changes)
        except CardError as error:
            assert error.problems, seed
            assert all(problem.line >= 1 and problem.message.isprintable() for problem in error.problems), seed
            continue
        accepted += 1
        assert CardFile.parse(file.settled(variant, changes), "save").build() == card, seed
    assert accepted > TRIES // 20


def test_any_list_of_counters_is_refused_or_comes_from_the_trays():
    catalogue = bundled("cemetery-hill").sides[Side.ALLIED].catalogue
    labels = {each.label for each in catalogue.counters}
    for seed in range(TRIES * 3):
        rng = Random(seed)
        text = rng.choice(("", " ", ", ", "x ")).join(scrap(rng) for _ in range(rng.randint(1, 3)))
        with suppress(BadInput):
            assert {each.label for each in read_counters(catalogue, text, rng.choice(("", "Greek")))} <= labels, seed
