"""Random keys, clicks, pastes and resizes give no traceback.

PLCOMPANION_KEYS sets how many keys are pressed in all, and PLCOMPANION_SEED picks another run.
"""

import os
import shutil
import tempfile
from functools import partial
from random import Random

import pytest
from textual import events

from plcompanion.flows.common.paths import typed_path
from plcompanion.games.platoon_leader.autoplay import CampaignPlayer
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.registry.games import PLATOON_LEADER, autoplayer_class, game_class
from plcompanion.games.registry.library import card_library, find_card
from plcompanion.store.file.session import Session
from plcompanion.ui.screens.dialog import Dialog
from tests.laptop import at_keyboard
from tests.ui import gestures
from tests.ui.player import play
from tests.ui.scenes import CONTROL, LAYOUT, POSITION, Scene, stage

KEYS = int(os.environ.get("PLCOMPANION_KEYS", "480"))
SEED = int(os.environ.get("PLCOMPANION_SEED", "0"))
RUNS = max(6, KEYS // 200)

NAMED = """up down left right pageup pagedown home end tab shift+tab backspace delete f1 ctrl+u ctrl+z shift+left ctrl+p
ctrl+t ctrl+y ctrl+w ctrl+a ctrl+k ctrl+x ctrl+c ctrl+v ctrl+left ctrl+n ctrl+r ctrl+s ctrl+end
shift+up f7 caps_lock add"""
ANY_KEY = [
    *["enter"] * 26,
    *["down"] * 10,
    *["escape"] * 5,
    *[" "] * 5,
    *NAMED.split(),
    *"abcdefgiklmnoprstuvxkx0123456123456789",
    *"?!/-+,[]~.高é\u202e\u3000",
]
PHRASES = ["k enter", "k down enter", "space enter", "m t", "m e", "m f", "x down down enter", "r enter", "d right"]
PHRASES += ["w", "m n enter", "g"]
PASTES = [
    "[/]",
    "[HIP]",
    "2x 4-6-7, 9-1",
    "11F4",
    "12 / 11",
    "\x1b[2J",
    "a\nb",
    "German\r\n11F4: 548,\t9-1\r\n\r\n11高: 457\n",
    POSITION,
    "高地" * 15,
    "x" * 300,
    "~no one/x",
    "-1",
    "",
]
SIZES = [(40, 12), (41, 30), (63, 13), (80, 24), (80, 24), (120, 36), (150, 12)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Whatever path is mashed into a form, its file is in here."""

    def confined(*typed):
        return tmp_path / "files" / typed_path(*typed).name.strip(".")

    (tmp_path / "files").mkdir()
    for module in ("flows.common.exporting", "flows.platoon_leader.maps", "ui.screens.new_game"):
        monkeypatch.setattr(f"plcompanion.{module}.typed_path", confined)
    monkeypatch.chdir(tmp_path / "files")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    yield tmp_path / "saves"
    os.chdir(tmp_path.parent)  # Windows cannot delete the working folder.
    shutil.rmtree(tmp_path)


def mid_campaign(folder, chance, *, mapped):
    """In open play, so that random keys reach the private screens."""
    file = card_library().cards[0] if mapped else chance.choice(card_library(PLATOON_LEADER.__eq__).cards)
    variant = chance.choice(file.variants)
    text, path = file.settled(variant, file.plausible(variant, chance)), folder / "Mashed.plsave"
    with Session.create(path, "[/] 高地", text, Agreement(open_play=True)) as session:
        campaign = session.game
        for step_id, answer in (("lay-map", LAYOUT), ("mark-control", CONTROL)) * mapped:
            at_keyboard(campaign).begin(step_id)
            at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, answer)
        bot = CampaignPlayer(campaign, chance, lambda side: session.unlock_with(side, None), thorough=True)
        for _ in range(chance.randrange(130 if KEYS < 1000 else 400)):
            if not campaign.public.over:
                bot.step()
    return path


def gesture(app, chance):
    """Posts one thing, and returns how many keys it was."""
    luck, spot = chance.random(), (chance.randrange(app.size.width), chance.randrange(app.size.height))
    if luck < 0.82:
        keys = chance.choice(PHRASES).split() if luck < 0.06 else [chance.choice(ANY_KEY)]
        for key in keys:
            gestures.key(app, key)
        return len(keys)
    if luck < 0.92:
        gestures.click(app, *spot, times=chance.choice((1, 1, 2, 3)))
    elif luck < 0.95:
        gestures.mouse(app, chance.choice((events.MouseScrollUp, events.MouseScrollDown, events.MouseMove)), *spot)
    elif luck < 0.98:
        gestures.paste(app, chance.choice(PASTES))
    else:
        gestures.resize(app, *chance.choice(SIZES))
    return 0


@pytest.mark.parametrize("run", range(RUNS // 3))
def test_mashing_the_positions_editor(run, folder):
    chance = Random(f"{SEED} editor {run}")
    save = stage(Scene((1, ("battle", "position")[run % 2]), mapped=run % 4 < 2, position=POSITION), folder)

    async def mash(player):
        app, pressed = player.app, 0
        app.exit = lambda *_, **__: None
        while pressed < KEYS / RUNS * 2 and not app._exception:
            if isinstance(app.screen, Dialog) and chance.random() < 0.3:
                gestures.key(app, "escape")
            gestures.key(app, "ctrl+p")
            pressed += sum(gesture(app, chance) for _ in range(chance.choice((1, 2, 5, 12))))
            await player.pilot.pause(0)

    play(mash, folder, save, chance.choice(SIZES))
    Session.open(save).close()


@pytest.mark.parametrize("run", range(RUNS))
def test_mashing(run, folder, monkeypatch):
    chance = Random(f"{SEED} {run}")
    die = partial(Random(run).randint, 1, 6)
    monkeypatch.setattr("plcompanion.engine.seat.derived_die", lambda *_: die)
    mash_and_reopen(folder, mid_campaign(folder, chance, mapped=run % 2 == 1), chance, from_home=run % 6 == 0)


@pytest.mark.parametrize("run", range(RUNS))
def test_mashing_the_other_games(run, folder):
    chance = Random(f"{SEED} other {run}")
    file = find_card(("cassino-6", "primosole-bridge", "lhy-3", "king-of-the-hills")[run % 4])
    text, path = file.settled("", file.plausible("", chance)), folder / "Mashed.plsave"
    with Session.create(path, "[/] 高地", text, game_class(file.ruleset).agreement_class(open_play=True)) as session:
        bot = autoplayer_class(file.ruleset)(session.game, chance, lambda side: session.unlock_with(side, None))
        for _ in range(chance.choice((0, 3, 10, 40, 70))):
            if not session.game.public.over:
                bot.step()
    mash_and_reopen(folder, path, chance, from_home=False)


def mash_and_reopen(folder, save, chance, *, from_home):
    async def mash(player):
        app, pressed = player.app, 0
        app.exit = lambda *_, **__: None
        while pressed < KEYS / RUNS and not app._exception:
            if isinstance(app.screen, Dialog) and chance.random() < 0.3:  # Or most keys would go into its fields.
                gestures.key(app, "escape")
            pressed += sum(gesture(app, chance) for _ in range(chance.choice((1, 1, 2, 5, 12))))
            await player.pilot.pause(0)
            if not app._exception:
                unlocked = app.session and app.session.game.seats
                assert not unlocked or any(getattr(screen, "secret", False) for screen in app.screen_stack)

    play(mash, folder, None if from_home else save, chance.choice(SIZES))
    Session.open(save).close()
