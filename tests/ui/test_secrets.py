"""What one side does in private changes nothing that anyone else sees, and is gone once it hides."""

import gc
import re
import shutil
import threading
import weakref
from types import FunctionType, ModuleType, SimpleNamespace

import pytest

from plcompanion.store.file.session import Session
from plcompanion.ui.kit import instant
from tests.laptop import at_keyboard
from tests.ui import gestures
from tests.ui.player import ROOMY, SMALL, play
from tests.ui.scenes import BASKETS, POSITION, Scene, stage

SECRET = "olivegrove"


def staged(folder, step="3.18", side="@axis", scenario=1, **more):
    return stage(Scene((scenario, step), side, **more), folder)


async def unlock(player, side, passphrase=None):
    await player.press("k down enter" if side == "axis" else "k enter")
    await player.give_passphrase(passphrase or side)


async def write_secret(player, text=SECRET):
    await player.write(f"11F4: [{text}]")


async def tour(player, keys):
    """Every cell of every screen on the way, with its style."""
    seen = []
    for key in keys.split():
        await player.press(key)
        strips = player.app.screen._compositor.render_strips()
        seen.append((key, player.text, [[(each.text, str(each.style)) for each in strip] for strip in strips]))
    return seen


PUBLIC_TOUR = "d p r enter escape b m t escape l ? escape c ? escape v escape k escape x escape u"
OWN_TOUR = "c d p r b m l ? escape x escape c"
POSITION_TOUR = "w down ctrl+s m n n n n enter escape o o w ctrl+end escape c"


both_sizes = pytest.mark.parametrize("size", [SMALL, ROOMY], ids=["80x24", "120x36"])


@both_sizes
@pytest.mark.parametrize("position", ["", POSITION], ids=["no position", "position"])
def test_a_pair_of_campaigns_that_differ_in_the_german_secrets_look_the_same(tmp_path, position, size):
    save = staged(tmp_path / "first", "3.8", scenario=2 if position else 1, mapped=True, position=position)
    public_tour = f"{POSITION_TOUR if position else ''} {PUBLIC_TOUR}"
    shutil.copytree(save.parent, tmp_path / "second")

    def seen_after(orders, note, passing_size):
        async def script(player):
            await unlock(player, "axis")
            await player.enter(*orders)
            await write_secret(player, note)
            own = await tour(player, "p")
            gestures.resize(player.app, *passing_size)  # While the table's screen lies beneath.
            await player.pilot.pause(0.03)
            player.app.switch_theme()
            gestures.resize(player.app, *size)
            await player.pilot.pause(0.03)
            seen = await tour(player, f"escape {public_tour}")
            await unlock(player, "axis")
            while at_keyboard(player.app.session.game).side:
                footer = player.lines[-1]
                await player.press(
                    "f" if "f finish" in footer else "space enter" if "space roll" in footer else "enter"
                )
            if "Passphrase" in player.text:
                seen += await tour(player, "f1 escape escape")
            seen += await tour(player, public_tour)
            await unlock(player, "allied")
            if not player.app.session.game.seats:  # That was its reveal.
                await unlock(player, "allied")
            return own, seen + await tour(player, f"{OWN_TOUR} escape")

        return script

    own_first, first = play(seen_after(["i2", "i4"], SECRET, (130, 40)), save.parent, save, size)
    own_second, second = play(
        seen_after(["i5"], "well", (60, 20)), tmp_path / "second", tmp_path / "second" / save.name, size
    )
    assert own_first != own_second
    assert any("Latest in the log" in text for _, text, _ in first) == (size == ROOMY)
    for one, other in zip(first, second, strict=True):
        assert one == other


@both_sizes
def test_the_pickers_after_the_battle_offer_the_same_whatever_was_bought(tmp_path, monkeypatch, size):
    async def script(player):
        return await tour(player, "down right right right 5 right right up up up up up")

    first = play(script, tmp_path, staged(tmp_path / "first", "2.2"), size)
    monkeypatch.setitem(BASKETS, (1, "axis"), "I2 I2 M2")
    assert play(script, tmp_path, staged(tmp_path / "second", "2.2"), size) == first


@both_sizes
def test_a_side_rolls_and_shops_the_same_whatever_its_enemy_has_bought(tmp_path, size):
    save = staged(tmp_path / "first", "3.8", "@allied", scenario=2)
    shutil.copytree(save.parent, tmp_path / "second")

    def seen_after(*orders):
        async def script(player):
            await unlock(player, "allied")
            await player.enter(*orders)
            await player.press("escape")
            await unlock(player, "axis")
            await player.press("enter")
            player.sees("Roll on the LOW column")
            seen = await tour(player, "3 4 enter 3 4 enter i 2 enter space")
            player.sees("CP to expect for scenario 3")
            return seen

        return script

    first = play(seen_after("i2", "m2", "m3"), save.parent, save, size)
    assert play(seen_after("m1"), tmp_path / "second", tmp_path / "second" / save.name, size) == first


@both_sizes
def test_a_hidden_unit_shows_only_on_its_own_map_and_the_editor_never_checks_against_a_force(
    tmp_path, monkeypatch, size
):
    def seen(name, place):
        async def script(player):
            await unlock(player, "axis")
            await player.press("x enter left enter")
            await player.enter(SECRET, place)
            await player.press("m g")
            await player.enter(place)
            player.sees(SECRET)
            await player.press("escape w ctrl+end up up up end enter")
            await player.type("11F5: 3x 468, 10-3, HMG")
            return await tour(player, "left ctrl+s m n n n enter escape o k enter escape")

        return play(script, tmp_path, staged(tmp_path / name, "battle", mapped=True, position=POSITION), size)

    first = seen("first", "11F4")
    monkeypatch.setitem(BASKETS, (1, "axis"), "I2 I2 M2")
    assert seen("second", "11F5") == first


def reachable_text(app):
    """Every string that the app can reach without going through a module."""
    gc.collect()
    seen, waiting, texts = {id(app)}, [app], []
    while waiting:
        each = waiting.pop()
        if isinstance(each, str | bytes):
            texts.append(each if isinstance(each, str) else each.decode("latin-1"))
        elif not isinstance(each, type | ModuleType) and not (isinstance(each, dict) and "__builtins__" in each):
            parts = [each.__closure__, each.__defaults__] if isinstance(each, FunctionType) else gc.get_referents(each)
            waiting += [part for part in parts if id(part) not in seen]
            seen.update(map(id, parts))
    return texts


def holds(app, words):
    return any(words in text for text in reachable_text(app))


@pytest.mark.parametrize(
    ("wall", "monotonic", "hidden"),
    [(299, 299, False), (301, 0, True), (-3300, 301, True)],
    ids=["not yet", "the laptop slept", "the clock was set back"],
)
def test_five_idle_minutes_by_either_clock_hide_a_private_screen(tmp_path, monkeypatch, wall, monotonic, hidden):
    clocks = SimpleNamespace(time=lambda: 0, monotonic=lambda: 0)
    monkeypatch.setattr(instant, "time", clocks)

    async def script(player):
        await unlock(player, "axis", "axis")
        clocks.time, clocks.monotonic = lambda: wall, lambda: monotonic
        player.app.hide_if_idle()
        assert (not player.app.session.game.seats) == hidden

    play(script, tmp_path, staged(tmp_path))


@pytest.mark.parametrize(
    "leaving",
    [
        "escape",
        "in a field",
        "idle under a dialog",
        "idle under two dialogs",
        "clicked map",
        "typed ahead",
        "deleted in a field",
        "cut in a field",
        "log beneath the step",
    ],
)
def test_nothing_secret_can_be_reached_from_the_app_once_it_hides(tmp_path, leaving):
    save, secret, passphrase = staged(tmp_path, "battle", mapped=True), SECRET[::-1], "axis"

    async def script(player):
        app = player.app
        await unlock(player, "axis", passphrase)
        await write_secret(player, SECRET[::-1])
        await player.press("m" if leaving == "clicked map" else "p")
        gestures.click(app, 30, 8)
        await player.settle()
        assert holds(app, secret)
        if leaving == "in a field":
            await player.press("l / g escape")
        elif leaving.endswith("in a field"):
            await player.press("l /")
            await player.type(secret)
            gestures.click(app, 6, 3)
            await player.settle()
            await player.press("ctrl+u escape" if leaving.startswith("deleted") else "f7 ctrl+c ctrl+x escape")
        elif leaving.startswith("idle"):
            await player.press("w ctrl+end")
            await player.type(f"11G4: {secret}")
            if leaving == "idle under two dialogs":
                await player.press("ctrl+s")
                player.sees("Which do you mean?")
            app._last_input = app._last_input._replace(wall=app._last_input.wall - 301)
            await player.press("x")  # The key that wakes the laptop does nothing else.
        elif leaving == "log beneath the step":
            await player.press("c")
            player.sees("Latest in the log", secret)
            await player.press("escape")
        elif leaving == "typed ahead":
            for key in ("l", "escape", "l", "?", "escape"):
                gestures.key(app, key)
        else:
            await player.press("escape")
        await player.settle()
        await player.pilot.pause(0.05)
        player.sees("public")
        assert len(app.screen_stack) == 2 and not app.session.game.seats
        assert not holds(app, secret) and not app.clipboard and not app._notifications

    play(script, tmp_path, save, ROOMY if leaving == "log beneath the step" else SMALL)
    assert not any(secret.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_a_passphrase_and_code_are_never_shown_again_or_kept(tmp_path):
    async def script(player):
        await player.press("k down enter")
        await player.enter(passphrase := "kiwi".upper())
        assert passphrase not in player.text and "••••" in player.text
        await player.enter(passphrase)
        await player.until(lambda: "Recovery code" in player.text)
        code = re.search(r"(\w{4}-){4}\w{4}", player.text)[0]
        await player.press("enter")
        player.sees("GERMAN · private")
        await player.pilot.pause(0.05)
        assert not holds(player.app, passphrase) and not holds(player.app, code)
        await player.press("escape k down enter")
        await player.enter("kiwi")
        await player.until(lambda: "neither this side's passphrase" in player.text)
        assert "•" not in player.text and not player.app.session.game.seats
        await player.give_passphrase(code.lower())
        player.sees("GERMAN · private")

    play(script, tmp_path, staged(tmp_path, "sittings"))


def test_no_thread_worker_or_cache_keeps_a_passphrase(tmp_path):
    """Looks through the whole process. The test holds the passphrase only backwards."""
    backwards = "lertsek egnaro"

    def keepers():
        gc.unfreeze()  # Or what was loaded at the start would not be listed.
        gc.collect()
        held = (part for each in gc.get_objects() for part in gc.get_referents(each))
        parts = (each for part in held for each in (part, *gc.get_referents(part)))
        return sum(isinstance(part, str) and backwards in part[::-1] for part in parts)

    async def script(player):
        await player.press("k down enter")
        await player.type(backwards[::-1])
        assert keepers()
        await player.press("ctrl+u")
        await player.give_passphrase(backwards[::-1])
        await player.press("escape")
        await unlock(player, "axis", backwards[::-1])
        await player.press("escape")
        await player.pilot.pause(0.05)
        assert not keepers()

    play(script, tmp_path, staged(tmp_path, "sittings"))


def test_a_private_screens_editors_go_with_it(tmp_path):
    async def script(player):
        await unlock(player, "axis")
        await player.press("l / g")
        gestures.click(player.app, *player.app.cursor_position)
        await player.pilot.pause(0.05)
        editor = weakref.ref(player.app.screen.caret.editor)
        player.app.keep_what_is_loaded()  # A timer calls this, whichever screen is up by then.
        await player.press("escape")
        player.app.keep_what_is_loaded()

        def is_gone():
            gc.collect()
            return editor() is None

        await player.until(is_gone)

    play(script, tmp_path, staged(tmp_path))


def test_an_unlock_that_is_called_off_never_opens(tmp_path, monkeypatch):
    find_key, go_on = Session.find_key, threading.Event()
    save = staged(tmp_path)
    monkeypatch.setattr(Session, "find_key", lambda *arguments: go_on.wait(5) and find_key(*arguments))

    async def script(player):
        await player.press("k down enter")
        await player.enter("axis")
        await player.press("f1")
        player.sees("Unlocking…")
        await player.press("escape")
        go_on.set()
        await player.app.workers.wait_for_complete()
        player.sees("public")
        assert not player.app.session.game.seats

    play(script, tmp_path, save)


def test_a_changed_passphrase_then_both_lost_then_the_old_one_taking_the_record_back(tmp_path):
    async def script(player):
        await unlock(player, "axis")
        await write_secret(player)
        await player.press("x")
        await player.pick("Change your passphrase")
        await player.enter("eagle", "eagle")
        await player.until(lambda: "Recovery code" in player.text)
        await player.press("enter")
        player.sees("Your passphrase is changed.")
        await player.press("escape k down enter")
        await player.enter("axis")
        await player.until(lambda: "neither this side's passphrase" in player.text)
        await player.press("escape x")
        await player.pick("both lost")
        await player.pick("German")
        await player.give_passphrase("falcon")
        await player.press("p")
        assert SECRET not in player.text
        await player.press("escape l")
        player.sees("passphrase")
        await player.press("k down enter")
        await player.enter("eagle")
        await player.until(lambda: "Take my record back" in player.text)
        await player.pick("Only read")
        await player.press("pagedown pagedown")
        player.sees("The old German record, to read only", SECRET)
        await player.press("escape")
        await unlock(player, "axis", "falcon")
        player.sees("GERMAN · private")
        await player.press("escape x")
        await player.pick("Take a record back")
        await player.press("enter")
        await player.enter("eagle")
        await player.until(lambda: "Take my record back" in player.text)
        await player.pick("let the rest stand")
        await player.press("p pagedown pagedown")
        player.sees("GERMAN · private", SECRET)

    play(script, tmp_path, staged(tmp_path, "battle"))
