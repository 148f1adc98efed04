"""One believable moment on each screen, for the snapshots and the manual's pictures."""

import os
from dataclasses import dataclass
from itertools import cycle
from random import Random

from plcompanion.battle.map.facts import BoardsRead
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice
from plcompanion.engine.questions.rolls import Throw
from plcompanion.games.platoon_leader.autoplay import CampaignPlayer
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.registry.library import find_card
from plcompanion.store.file.session import Session
from plcompanion.vasl.boards_folder import BoardsFound
from tests.laptop import at_keyboard
from tests.vasl.crete import end_of_play, save_boards

BASKETS = {
    (1, Side.AXIS): "I2 I4 I5 M2",
    (1, Side.ALLIED): "I4/map M1 M2",
    (2, Side.AXIS): "I2 I2 M3",
    (2, Side.ALLIED): "O1 I2/reserve M3",
}
FORMS = {"2.2": {"allied": "2x Greek 4-3-7, N.Z. 8-0, 12", "axis": "3x 5-4-8, 9-1, 16"}}
LAYOUT = {"boards": "12 / 11 / 6", "allied": "top", "axis": "bottom"}
CONTROL = {
    "allied": "12O5, 12Q4, 12S6, 12K8, 11F4, 11H3, 11M5, 6X5",
    "axis": "11I8, 11R7, 11U8, 6K3, 6Q2, 11Z8, 6U8, 6AA7",
}
AREAS = {"allied": "board 12, 11A-G", "axis": "board 6, 11L-GG"}
POSITION = """
Allied
11F4: 2x N.Z. 4-5-7, N.Z. 8-1, N.Z. MMG, trench
11H3: N.Z. 4-5-7 with N.Z. LMG, foxhole
11I6: Greek 4-5-7, wounded Greek 8-0
11J7: broken Greek 4-3-7
11K5: ?
11M5: Greek 4-5-7, Greek 7-0, wire
11S8: N.Z. 2-4-7
11V9: N.Z. 4-5-7, N.Z. 4-5-7
12O5: 3x N.Z. 4-5-7
6X5: Greek 4-3-7, Greek LMG

German
11G4: 5-4-8
11I6: 5-4-8 with LMG, 9-1
11I8: 2x 5-4-8, 8-0, malf MMG
11I8 level 1: 2-3-8
11L3: broken 2-3-8
11N5: 2x 5-4-8, 8-1, dm MMG, DC
11R7: 3x 5-4-8, 9-2
6K3: 2-2-8, 5-4-8

Neither side
11E6: Blaze
11I6: rubble
11L7: wreck
"""


@dataclass(frozen=True)
class Scene:
    stop: tuple[int, str] | None = None
    """The scenario and step at which the save stands. A private step is the German side's."""
    keys: str = ""
    """Key names; "@axis" unlocks a side, "=text" types, and "~" waits for a passphrase to be sealed."""
    mapped: bool = False
    position: str = ""
    """It is typed in during the first battle."""
    vasl: bool = False
    """The boards' terrain has been read, and there is a saved game in game.vsav."""


_FC6 = "o down down down down down down enter enter =7 down down right ctrl+s"
_PRIMOSOLE = "o end up up up up enter enter enter"
_MISSION = "o end up up up enter enter =1-5_1,_6-10_9 enter =1_2_3_4 enter =1_2 enter"
SCENES = {
    "home": Scene(),
    "new_card": Scene(keys="n"),
    "new_terms": Scene(keys="n enter down down down down down down"),
    "new_figures": Scene(keys="n end up enter enter"),
    "casualties": Scene((1, "2.2"), "=2x_Greek_457_w/_LMG,_9-1"),
    "ticks": Scene((1, "ticks"), "space down space down down down down down space"),
    "promotions": Scene((1, "2.23"), "down enter 4 4"),
    "hand_over": Scene((2, "sittings")),
    "passphrase": Scene((2, "sittings"), "enter =kiwi"),
    "cp_roll": Scene((2, "3.5"), "@axis 3 4"),
    "shop": Scene((2, "3.8"), "@axis =i2 enter =g1 right"),
    "basket": Scene((2, "3.8"), "@allied =i2 enter + =o1 enter =m3 enter space"),
    "refusal": Scene((2, "3.8"), "@axis =i5 enter"),
    "leaders": Scene((1, "3.12"), "@axis 3 4 1 3 4 5"),
    "fortifications": Scene((1, "3.13"), "@allied down down down down down 6 enter"),
    "announcement": Scene((2, "3.17"), "@allied"),
    "purchases": Scene((2, "3.18"), "@allied p"),
    "pull_list": Scene((2, "3.18"), "@allied"),
    "boxes": Scene((2, "3.18"), "@allied left up right"),
    "lay_out": Scene((1, "3.18"), "@allied w =11f4 enter =g5 enter == enter =h5 * enter =h6 enter =j4"),
    "hidden": Scene((1, "3.18"), "@allied w ctrl+end =11G5:_HIP:_Greek_HMG ctrl+s down enter @allied left down right"),
    "order_of_battle": Scene((2, "3.18"), "@allied left down down down right"),
    "draw_piles": Scene((2, "battle"), "@allied left down down down right enter down enter enter down down enter"),
    "which": Scene((1, "2.2"), "=two_457s enter"),
    "tables": Scene((2, "3.18"), "d down down down down down left 3 4"),
    "roster": Scene((4, "3.18"), "@axis r"),
    "battle": Scene(
        (2, "battle"),
        "f f f 1 =Greek_457 enter 2 =2x_548 enter",
    ),
    "map": Scene((2, "battle"), "m g =11I6 enter", mapped=True),
    "overview": Scene((2, "battle"), "m g =6X5 enter o", mapped=True),
    "take_down": Scene((1, "battle"), "w down end =,_Greek_447 down down", mapped=True, position=POSITION),
    "stacks": Scene((1, "battle"), "m g =11I6 enter", mapped=True, position=POSITION),
    "whole_board": Scene((1, "battle"), "m g =11I6 enter z", mapped=True, position=POSITION),
    "stacks_overview": Scene((1, "battle"), "m g =11R7 enter o", mapped=True, position=POSITION),
    "redeployment": Scene((1, "2.14"), mapped=True, position=POSITION),
    "terrain": Scene((1, "battle"), "m g =11G5 enter", vasl=True),
    "vasl_game": Scene((1, "2.2"), "ctrl+o =game enter down enter", vasl=True),
    "log": Scene((2, "3.18"), "@axis l up up up up up up up"),
    "menu": Scene((1, "2.23"), "escape"),
    "help": Scene((2, "3.6"), "@axis ?"),
    "debrief": Scene((6, "over"), "b"),
    "other_games": Scene(keys="o"),
    "short_form": Scene(keys="o enter =Guards_Counterattack enter =Russian enter =German enter =5 enter right"),
    "scenario_shop": Scene(keys=f"{_FC6} enter =kiwi enter =kiwi enter ~ enter 2 enter 3 enter"),
    "scenario_turn": Scene(keys=f"{_FC6} end enter f f 1 =two_458s,_8-0 enter f f n n"),
    "board_status": Scene(keys=f"{_PRIMOSOLE} 3 enter end enter end enter =0_v_9 enter =21_v_5 enter =7/15 enter"),
    "mission": Scene(
        keys=f"{_MISSION} end enter down down enter end enter enter =2nd_Plt enter enter enter enter enter 8 enter"
    ),
}


def stage(scene, folder):
    """Write the scene's save. Returns its path, or None if the scene starts at Home."""
    if scene.stop is None:
        for name, stop in (("Crete with Tuesday club", (2, "3.18")), ("Cemetery Hill", (1, "2.2"))):
            path = _save(folder, name, Scene(stop))
            os.utime(path, (noon := 1_800_014_400 - 86_400 * 9 * (stop[0] == 1), noon))
        return None
    return _save(folder, "Cemetery Hill", scene)


async def perform(scene, player):
    for key in scene.keys.split():
        if key.startswith("@"):
            await player.press("k down enter" if key == "@axis" else "k enter")
            await player.give_passphrase(key[1:])
        elif key == "~":
            await player.until(lambda: "Sealing…" not in player.text)
        elif key.startswith("="):
            await player.type(key[1:].replace("_", " "))
        else:
            await player.press(key)


def _save(folder, name, scene):
    path, chance, faces = folder / f"{name}.plsave", Random(7), cycle((3, 4, 2, 5, 4, 1, 6, 3, 2, 2, 5, 4, 3))
    with Session.create(path, name, find_card("cemetery-hill").settled(), Agreement(), faces.__next__) as session:
        campaign = session.game
        if scene.vasl:
            found = BoardsFound(save_boards(folder / "boards"))
            list(found.read(("6", "11", "12")))
            at_keyboard(campaign).record(BoardsRead(tuple(found.boards)))
            end_of_play().save(folder.parent / "game.vsav")
        if scene.mapped or scene.vasl:
            for step_id, answer in (("lay-map", LAYOUT), ("mark-control", AREAS if scene.vasl else CONTROL)):
                at_keyboard(campaign).begin(step_id)
                at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, answer)
        bot = CampaignPlayer(campaign, chance, lambda side: session.unlock_with(side, side.value))
        while not campaign.public.over and not _reached(campaign, scene):
            if not _scripted(campaign):
                bot.step()
            if scene.position and campaign.public.in_battle and not campaign.public.position:
                at_keyboard(campaign).begin("take-down")
                at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, {"stacks": scene.position})
        for side in Side if campaign.public.over else ():
            session.unlock_with(side, side.value)
    return path


def _reached(campaign, scene):
    seat = at_keyboard(campaign)
    prompt, own = seat.prompt, seat.side and seat.view
    wanted = Side.ALLIED if "@allied" in scene.keys else Side.AXIS
    return (
        prompt
        and (at_keyboard(campaign).view.scenario, prompt.step.id) == scene.stop
        and (own is None or own.side is wanted)
    )


def _scripted(campaign):
    """The first two scenarios follow a script, and the rest are random."""
    seat = at_keyboard(campaign)
    prompt, own = seat.prompt, seat.side and seat.view
    if prompt is None or at_keyboard(campaign).view.scenario > 2:
        return False
    step, question = prompt.step.id, prompt.question
    if step == "3.8":
        for ware, _, set_up in (each.partition("/") for each in BASKETS[own.scenario, own.side].split()):
            at_keyboard(campaign).answer(
                at_keyboard(campaign).prompt.id,
                Order(ware, SetUp(set_up) if set_up else next(iter(question.find(ware).offered))),
            )
        at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, Order())
    elif step == "3.5":
        at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, (Throw((3, 4)),))
    elif step == "2.3" and campaign.public.position:
        at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, ("allied all",))
    elif step in FORMS or hasattr(question, "fields"):
        at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, FORMS.get(step, {}))
    elif step == "carry-overs" and isinstance(question, Choice):
        return False
    elif step in ("ticks", "victory", "battle", "carry-overs"):
        found = tuple(each.key for each in question.options if each.note == "found")
        answers = {"victory": "nobody", "battle": "over", "ticks": found}
        at_keyboard(campaign).answer(at_keyboard(campaign).prompt.id, answers.get(step, ()))
    else:
        return False
    return True
