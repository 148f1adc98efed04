"""Whatever is typed at a prompt is taken, or refused with a sentence. PLCOMPANION_FUZZ sets how many tries."""

import os
from random import Random

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Rolls, Throw
from tests.games.platoon_leader.players import Players

TRIES = int(os.environ.get("PLCOMPANION_FUZZ", "2000"))
SCRAPS = [
    *("11F4", "11 f4", "F4", "12GG10", "6A0", "11A-P", "11F4-H6", "11F4>M6", "board", "11r", "19'", "left", "top of"),
    *("bridges", "frozen", "boats", "4-6-8", "2-4-8", "9-1", "6+1", "LMG", "Greek", "N.Z.", "hero", "I2", "O1", "CVP"),
    *("2x", "x3", "×", "0", "-1", "17", "9" * 40, "²", "٣", "İ", "漢", "[/]", "\x1b", "\ud800", *",;/->&'. "),
]


def questions():
    """Every form and roll of a busy campaign with a map, joined midway, each while it is open."""
    for seed in range(TRIES):
        players = Players(seed=seed, start=1 + seed % 3)
        for step, answer in (
            ("lay-map", {"boards": "6 / 11 / 12", "allied": "top", "axis": "bottom"}),
            ("mark-control", {}),
        ):
            players.seat.begin(step)
            yield players.question
            players.say(answer)
        player = players.autoplayer(seed, thorough=True)
        while not players.campaign.public.over:
            if (prompt := players.seat.prompt) and isinstance(prompt.question, Form | Rolls):
                yield prompt.question
            player.step()


def garbage(question, chance):
    if isinstance(question, Rolls):
        return [Throw(tuple(chance.choices(range(9), k=chance.randint(0, 3)))) for _ in question.rolls]
    text = chance.choice(("", " ")).join(chance.choices(SCRAPS, k=chance.randint(1, 4)))
    return {chance.choice(question.fields).key: text}


def test_any_typing_is_read_or_refused_with_one_sentence():
    chance, taken, refused = Random(0), 0, 0
    for question in questions():
        for _ in range(10):
            try:
                question.objection(question.read(garbage(question, chance)))
                taken += 1
            except BadInput as error:
                assert str(error).isprintable() and str(error).endswith((".", "?")), str(error)
                refused += 1
        if taken + refused >= TRIES:
            break
    assert taken and refused
