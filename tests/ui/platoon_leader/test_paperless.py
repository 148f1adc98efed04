"""One campaign played twice: with every aid that replaces paper, and with totals alone. Then one joined midway.

Every die that the app rolls shows 3, so each CP roll is a 6 before its DRM.
"""

import csv
import json
import re

from openpyxl import load_workbook

from tests.ui import gestures
from tests.ui.moves import PASSPHRASES, game, played

# Allied, then German. In scenario 1 the Allies lose two squads and an 8-1, and the Germans three squads.
CVP = [(6, 6), (12, 3), (4, 21), (0, 0), (9, 9), (5, 7)]
BASKETS = {
    (1, "Allied"): ("M2", "O1"),
    (1, "German"): ("I2", "I4"),
    (2, "Allied"): ("I2>>>", "I1"),
    **{(scenario, "German"): ("I2", "M3") for scenario in range(2, 7)},
}
SPENT = {"Allied": [7, 6, 0, 0, 0, 0], "German": [10, 6, 6, 6, 6, 6]}
# A 6 on the LOW column is 13 CP. Each 10 CVP suffered adds one, and having attacked takes one away.
RECEIVED = {"Allied": [9, 13, 14, 13, 13, 13], "German": [16, 12, 12, 14, 12, 12]}
SIDES = {"Allied": "allied", "German": "axis"}


async def play_campaign(player, aids):
    """Returns the Roster as the screen shows it at the end."""
    await player.new_campaign()
    for scenario, cvp in enumerate(CVP, start=1):
        for side in SIDES:
            await player.to("Sittings")
            await player.sit(side)
            if aids and (scenario, side) == (2, "Allied"):
                await take_stock(player)
            await player.to("3.8")
            await player.buy(*BASKETS.get((scenario, side), ()))
            if (scenario, side) == (1, "Allied"):
                await player.pick("Pre-Registered hex")
                await player.to("3.13")
                await player.reach("HIP half-squad")
                await player.enter("3")
            await player.lock_in()
        if aids and scenario == 1:
            await set_up(player)
            await fight(player)
        else:
            await player.casualties(*cvp)
    await player.to("Debrief")
    await player.press("r home")
    top = player.pane.lines
    await player.press("end pagedown pagedown")
    return top + player.pane.lines


async def divider(player, page):
    await player.press("d left home" + " down" * ["Boxes", "Pull list", "Hidden", "Set-up"].index(page) + " right")


async def retype(player, old, new):
    text = player.app.screen.question_panel.drafts[0].text
    assert old in text
    await player.press("f7")
    gestures.paste(player.app, text.replace(old, new))
    await player.press("ctrl+s")


async def set_up(player):
    await player.to("3.18")
    await player.unlock("Allied")
    player.sees("Set up in the Greek area", "4x 4-5-8, LMG, 9-2", "76mm MTR OBA", "9 black and 2 red chits")

    await divider(player, "Boxes")
    await player.pick("OB I3#1")
    await player.enter("", "11F4")
    await player.pick("OB I6#1")
    await player.select("Box", "Cloaking")
    await player.enter("", "")
    player.sees("✗", "(3.91)")
    await player.select("Box", "HIP")
    await player.enter("", "12O5")
    await divider(player, "Set-up")
    assert "4x Greek 4-5-8" in player.row("11F4")
    player.sees("12O5", "HIP:")

    await divider(player, "Hidden")
    player.sees("HIP unit: Greek HMG, 2x Greek MMG")
    await player.press("escape")
    await player.sit("Allied")
    await retype(
        player,
        "12O5: HIP: Greek HMG, 2x Greek MMG, 3x Greek 2-4-8",
        "12O5: HIP: Greek HMG\n12P5: HIP: Greek MMG\n12Q7: [never shown]",
    )
    await player.pick("Seal it")


async def fight(player):
    await player.to("Battle")
    for side, loss in (("Allied", "2x Greek 4-3-7"), ("German", "3x 5-4-8"), ("Allied", "N.Z. 8-1")):
        await player.pick(f"{side} casualty")
        await player.enter(loss)
    player.sees("6 CVP lost: 2x Greek 4-3-7, N.Z. 8-1", "6 CVP lost: 3x 5-4-8")

    await player.unlock("Allied")
    await player.press("w")
    await retype(player, "12P5", "12P6")
    await player.press("!")
    await player.enter("mistyped")
    await player.press("escape h 1")
    await player.give_passphrase(PASSPHRASES["Allied"])
    await player.press("a b ctrl+s")
    player.sees("(NOT SEALED, so it proves nothing) HIP unit: Greek MMG at 12P6", "(sealed before scenario 1, code")
    player.lacks("never shown")

    await player.to("2.2")
    player.sees("2x Greek 4-3-7", "3x 5-4-8")
    await player.enter("", "")
    await player.pick("Go on: nothing else")
    await player.only("Survivors")


async def take_stock(player):
    await player.press("enter")  # The mortars did not fire.
    await player.reach("Greek 4-3-7")
    assert player.row("› ").endswith(" 6")
    await player.type("5")
    await player.send()
    await divider(player, "Boxes")
    await player.reach("OB I3#1")
    player.sees("at 11F4")
    await player.press("s")
    await player.reach("Greek 4-3-7")
    assert player.row("› ").endswith(" 5")
    await player.press("escape c")


async def export(player, kind):
    await player.press("x")
    await player.pick("Export")
    await player.select("Format", kind)
    await player.enter("", "record")


def chart(lines, title):
    """A chart's figures for each side."""
    start = next(place for place, line in enumerate(lines) if line.startswith(title)) + 2
    rows = [[int(figure) for figure in re.findall(r"\d+", line)[1:]] for line in lines[start : start + 6]]
    return dict(zip(SIDES, map(list, zip(*rows, strict=True)), strict=True))


def spent_by_record(lines):
    spent = {side: [0] * len(CVP) for side in SIDES}
    for line in lines:
        if heading := re.match(r"(Allied|German), scenario (\d)", line):
            side, scenario = heading[1], int(heading[2])
        elif price := re.match(r"\s*[A-Z]\d+#\d.*?\s(\d+)\s", line):
            spent[side][scenario - 1] += int(price[1])
    return spent


async def whole_page(player):
    """Scroll down through a page, and return all of its lines."""
    lines, before = list(player.pane.lines), None
    while before != player.pane.lines:
        before = player.pane.lines
        await player.press("down")
        lines += player.pane.lines[-1:] * (before != player.pane.lines)
    return lines


def purses(side):
    """Scenario, CP carried, received, spent and left."""
    left = 0
    for scenario, (received, spent) in enumerate(zip(RECEIVED[side], SPENT[side], strict=True), start=1):
        carried, left = left, left + received - spent
        yield [scenario, carried, received, spent, left]


def test_every_aid_gives_totals_that_agree_and_the_roster_of_totals_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def with_aids(player):
        roster = await play_campaign(player, aids=True)
        rows = [line.split() for line in roster if "20 May " in line and "1941" not in line]
        assert [(int(row[-3]), int(row[-2])) for row in rows] == CVP
        player.sees(*(" ".join(map(str, line)) for line in purses("German")))

        await player.press("b")
        debrief = await whole_page(player)
        assert (chart(debrief, "CP received"), chart(debrief, "CP spent")) == (RECEIVED, SPENT)
        assert list(zip(*chart(debrief, "CVP suffered").values(), strict=True)) == CVP

        await player.press("p")
        assert spent_by_record(await whole_page(player)) == SPENT

        for kind in ("HTML", "XLSX", "CSV", "JSON"):
            await export(player, kind)
            player.sees("Written to")
            await player.press("enter")
        (tmp_path / "record.csv").rename(tmp_path / "kept.csv")
        (tmp_path / "record.csv").write_text("mine")
        await export(player, "CSV")
        player.sees("✗", "already")
        assert (tmp_path / "record.csv").read_text() == "mine"
        return roster

    roster = game(with_aids, tmp_path / "aids", face=3)
    assert game(lambda player: play_campaign(player, aids=False), tmp_path / "totals", face=3) == roster

    data = json.loads((tmp_path / "record.json").read_text())
    assert [tuple(row["sides"][side]["suffered"] for side in SIDES.values()) for row in data["roster"]] == CVP
    for name, side in SIDES.items():
        assert [[row["scenario"], *row["sides"][side]["cp"].values()] for row in data["roster"]] == list(purses(name))
        assert sum(line["cp"] for line in data["purchases"] if line["side"] == side) == sum(SPENT[name])

    in_workbook = load_workbook(tmp_path / "record.xlsx")["CG Roster"].iter_rows(min_row=2, values_only=True)
    assert [(row[6], row[10]) for row in in_workbook] == CVP

    sheet = list(csv.reader((tmp_path / "kept.csv").read_text(encoding="utf-8-sig").splitlines()))
    page = [
        [re.sub("<.*?>", "", cell) for cell in re.findall(r"<t[dh][ >].*?</t[dh]>", row, re.S)]
        for row in re.findall(r"<tr.*?</tr>", (tmp_path / "record.html").read_text(encoding="utf-8"), re.S)
    ]
    for rows in (sheet, page):
        assert [(int(row[6]), int(row[10])) for row in rows if "May 1941" in "".join(row[1:2])] == CVP
        for line in (*purses("Allied"), *purses("German")):
            assert list(map(str, line)) in [row[:5] for row in rows]


@played
async def test_a_campaign_begun_on_paper_is_joined_midway(player, folder):
    await player.press("n")
    await player.pick("Cemetery Hill")
    await player.fill({"Start at scenario": "3"})
    await player.press("ctrl+s enter")
    await player.select("Scenario 2 was", "Dual")
    await player.fill({"Allied CVP": "31", "German ELR": "3", "German CVP": "12"})
    await player.send()

    await player.to("Sittings")
    await player.sit("Allied")
    await player.enter("2", "4", "O1, I2, M3", "I4, M1, M2", "")
    await player.roll("3.5", "13", "4 - 2 = 2", "→ 17 CP")
    await player.roll("3.6", "45", "9 + 4 = 13", "→ down one")
    player.sees("19 CP left")
    await player.lock_in()

    await player.sit("German")
    await player.enter("2", "0", "2x I2, M3", "I2, I4, I5, M2", "")
    await player.roll("3.5", "46", "10 + 0 = 10", "→ 9 CP")
    await player.roll("3.6", "12", "3 + 0 = 3", "→ up one")
    await player.enter("i5")
    player.sees("11 CP left", "✗", "CG maximum")
    await player.announce()
    player.sees("ELR 2 4")
