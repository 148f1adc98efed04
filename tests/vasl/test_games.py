"""`plcompanion vasl`, on games that the tests build."""

import os
from random import Random

import pytest

from plcompanion.vasl import game_file
from tests.vasl.crete import crete, end_of_play, german, greek, kiwi
from tests.vasl.files import OTHER_PASSWORD, PASSWORD, Board, Game, Piece, archive, damaged, pieces

FUZZ = int(os.environ.get("PLCOMPANION_FUZZ", "300"))


@pytest.fixture
def read(run, tmp_path):
    return lambda game, *options: run("vasl", game.save(tmp_path / "game.vsav"), "--json", *options).json


def stack(read, *counters):
    units = read(Game("02").put("2F4", *counters))["units"]
    return " | ".join(each["2F4"] for each in units.values() if each)


def test_a_counters_name_is_built_up_by_its_layers(read):
    def squad(kind, broken, half):
        layers = (
            ("4-6-8 Esq,4-6-7 1sq,4-4-7 2sq", kind),
            ("broken +,broken +,broken +", broken),
            ("2-4-8 Ehs,2-4-7 1hs,2-3-7 2hs", half),
        )
        return Piece("4-6-8 Esq", "ge", layers)

    leader = Piece("geLDR", "ge", (("10-3,6\\+1", 2), ("Wnd +", 1)), label="Sgt.\tSteiner")
    assert stack(read, squad(2, -2, -2), squad(3, 3, -3), squad(1, -1, 1), leader) == (
        "4-6-7, broken 4-4-7, 2-4-8, wounded 6+1"
    )


@pytest.mark.parametrize(
    ("nationality", "name", "expected"),
    [
        ("ge", "dm50* MTR", "dm 50mm MTR"),
        ("ge", "Malf 75* RCL LG 40 ca5", "malf 7.5cm LG 40 CA 5"),
        ("ge", "PzKw IIIH vca3 tca4 BU", "BU PzKpfw IIIH VCA 3 TCA 4"),
        ("ge", "'44-'45 6-5-8 SSsq", "6-5-8"),
        ("ge", "PzKw VIE vca3 tca3 BU", "[PzKw VIE]"),
        ("ge", "Shohatsu ca3", "Shohatsu CA 3"),
        ("br", "Berserk Fanatic 6-4-8 AEsq", "fanatic engineer berserk 6-4-8"),
        ("br", "51 MTR abn", "51mm MTR"),
        ("br", "9-1 Para", "9-1"),
        ("al", "+1 vs Italians broken 4-5-7 1sq", "broken 4-5-7"),
        ("am", "6-6-8 Msq", "6-6-8"),
        ("am", "malf BAZ44", "malf BAZ 44"),
        ("ja", "str 3-4-7 1sq", "3-4-7 striped"),
        ("ja", "striped 4-4-7 1sq", "3-4-7 striped"),
        ("ja", "3-4-7 2sq", "3-4-7"),
        ("ja", "striped 2-2-8 Icr", "1-2-8 striped"),
        ("ja", "Wnd 7+2", "wounded 8+1"),
        ("ja", "T-H Hero", "hero"),
        ("fi", "MMG (r)", "MMG"),
        ("it", "1-2-6 Vcr", "1-2-6 vehicle crew"),
        ("am", "Jeep vca3", "Jeep VCA 3"),
        ("am", "Jeep MMG vca3", '"Jeep MMG" VCA 3'),
        ("br", "Jeep(a)", "Jeep"),
        ("br", "Jeep(a) MMG", '"Jeep MMG"'),
        ("ge", "Kfz 1 MG", "Kfz 1 MG"),
        ("ge", "LCVP", "LCVP"),
        ("ge", "LCVP <6/43", "LCV"),
        ("am", "Jeep HMG", '"Jeep HMG"'),
        ("am", "Jeep GPA", "[Jeep GPA]"),
        ("am", "M4A3 FT", "[M4A3 FT]"),
        ("ja", "75* ART", "75* ART"),
        ("ja", "75 ART", "[75 ART Type 90]"),
        ("fr", "0-0-0 FRsq", "[0-0-0 FRsq]"),
    ],
)
def test_vasls_names_become_the_apps(read, nationality, name, expected):
    assert stack(read, Piece(name, nationality)) == expected


def test_a_japanese_leader_keeps_his_grade_when_wounded_and_a_commissar_is_told_by_his_base(read):
    assert stack(read, Piece("jaLDR", "ja", (("9-1", 1), ("Wnd +", 1)))) == "wounded 10-2"
    assert stack(read, Piece("ruCOM", "ru", (("9-0", 1),))) == "9-0 commissar"


@pytest.mark.parametrize("name", ["Skis", "Ahkio", "Horse (3)", "Assault Boat", "Raft (2)", "Sledge"])
def test_skis_and_the_like_belong_to_the_stack_that_they_lie_on(read, name):
    keys = read(Game("02").put("2F4", *pieces("ru", "4-4-7 1sq"), *german(name)).put("2K4", *german(name)))
    assert keys["nations"] == {"allied": "Russian"}
    assert keys["units"] == {"allied": {"2F4": f"4-4-7, [{name}]"}, "axis": {}}
    assert keys["markers"] == {"2K4": f"[{name}]"}


def test_hidden_skis_are_told_only_to_the_side_whose_squad_has_them(read):
    skiers = *pieces("ru", "4-4-7 1sq", hidden=PASSWORD), *german("Skis", hidden=PASSWORD)
    game = Game("02").put("2F4", *skiers).put("2K4", *german("8-0"))
    assert "Skis" in read(game, "--side", "allied")["units"]["allied"]["2F4"]
    assert "Skis" not in str(read(game, "--side", "axis"))


def test_cards_charts_and_outlines_take_one_short_line(read):
    game = Game("02").put("margin", *(Piece(f"Chart {number}") for number in range(89)))
    assert read(game)["left out"] == ["Passed over: 89 markers off the boards"]
    game.put("2F4", *(Piece(f"Outline {number}") for number in range(12)))
    assert read(game)["left out"] == ["Passed over: 12 markers on the boards; 89 markers off the boards"]


def test_a_unit_of_no_colour_is_a_note_in_its_hex_and_north_is_not_made_up(read):
    keys = read(Game("02").put("2Y5", Piece("4-6-8 Esq")))
    assert keys["markers"] == {"2Y5": "[4-6-8 Esq]"} and "north" not in keys


def test_a_stack_is_read_from_the_bottom_up(read):
    tank = [*german("PzKw IIIH"), Piece("9-1 AL"), Piece("Immob."), Piece("Shock")]
    assert stack(read, *tank) == "immobile shocked PzKpfw IIIH with 9-1 armor leader"
    infantry = [*german("broken 4-6-7 1sq", "LMG", "4-6-8 Esq"), *kiwi("MMG"), Piece("DM"), Piece("2S Foxhole")]
    assert stack(read, *infantry) == "broken DM 4-6-7 with LMG, 4-6-8 with captured MMG, foxhole (2S)"
    game = Game("02").put("2F4", *german("8-0"), Piece("Building Level 2"), *german("9-1"))
    game.put("2G4", Piece("PzKw IIIH Wreck"), Piece("Blaze")).put("2H4", Piece("Stone Rubble"), Piece("GE Control"))
    keys = read(game)
    assert keys["units"]["axis"] == {"2F4": "8-0", "2F4 level 2": "9-1"}
    assert keys["markers"] == {"2G4": "burning wreck (PzKpfw IIIH)", "2H4": "rubble"}
    assert keys["control"] == {"allied": [], "axis": ["2H4"]}


def test_turned_cropped_and_blank_boards(read):
    game = Game()
    game.board_line = (
        "bd 0 0 u 1210 0 590 -1 VER 6.0 bd 0 1 Blank0 1210 0 590 -1 VER 6.0 bd 1 0 rv 956 0 844 -1 VER 6.0 "
        "SSR GrainToBrush Winter OVR OG1 S3 S4 bd 2 0 Blank1 VER 6.0 "
    ).replace(" ", "\t")
    game.put((1440, 562), *german("8-0")).put((990, 432), *german("9-1")).put((2000, 500), *german("7-0"))
    keys = read(game)
    assert (keys["boards"], keys["cropped"]) == ([["u", "vr"]], ["uW-GG", "vR-GG"])
    assert keys["units"]["axis"] == {"vY8": "8-0", "vGG10": "9-1"}
    assert keys["terrain"] == ["grain on board v is brush"]
    assert keys["left out"] == [
        "Axis, off the boards: 7-0",
        "Terrain that the app does not know: Winter, overlay OG1 S3 S4 on board v",
    ]


def test_half_boards_and_a_magnified_one(read):
    game = Game("02 0 322 -1 323", "04 0 0 -1 323 ZOOM 2.0").put((400 + 56, 400 + 65), *german("8-0"))
    keys = read(game.put((400 + 2 * 225, 400 + 323 + 2 * 161), *german("9-1")))
    assert keys["cropped"] == ["2A6-GG10", "4A1-GG5"]
    assert keys["units"]["axis"] == {"2B6": "8-0", "4E3": "9-1"}


def boards(line):
    game = Game()
    game.board_line = line.replace(" ", "\t")
    return game


@pytest.mark.parametrize(
    ("ending", "point"),
    [("SSR GrainToBrush", (625, 1335)), ("ZOOM 3.0", (1075, 3205)), ("FH true", (625, 1335))],
)
def test_a_board_may_follow_the_last_with_no_tab_between(read, ending, point):
    keys = read(boards(f"bd 0 0 02 VER 6.4  {ending}bd 0 1 04 VER 6.1  {ending}").put(point, *german("8-0")))
    assert (keys["boards"], keys["units"]["axis"], keys["left out"]) == ([["2"], ["4"]], {"4E5": "8-0"}, [])


def test_a_spacer_is_901_pixels_by_1_or_1_by_645(read):
    keys = read(boards("bd 0 0 NULV VER 1 bd 1 0 02 VER 6.4 ").put((626, 690), *german("8-0")))
    assert (keys["units"]["axis"], keys["left out"]) == ({"2E5": "8-0"}, [])
    game = boards("bd 0 0 NUL VER 1 bd 1 0 02 VER 6.4 bd 0 1 04 VER 6.1 bd 1 1 03 VER 6.3 ")
    keys = read(game.put((2651, 690), *german("8-0")).put((625, 691), *german("9-1")))
    assert keys["units"]["axis"] == {"2Y5": "8-0", "4E5": "9-1"}
    assert "a spacer has moved" in keys["left out"][0]


def test_every_terrain_rule_is_applied_or_listed(read):
    rules = "Level_1ToLevel0 Level3ToLevel2 WoodsToLevel_1 NoGrain Level_1ToWoods StoneToGuttedFactory1.5"
    keys = read(boards(f"bd 0 0 02 VER 6.4 SSR {rules}"))
    assert keys["terrain"] == [
        "level -1 on board 2 is level 0",
        "level 3 on board 2 is level 2",
        "woods on board 2 is open at level -1",
        "board 2 has no grain",
    ]
    assert keys["left out"] == ["Terrain that the app does not know: Level_1ToWoods, StoneToGuttedFactory1.5"]


def test_a_hill_that_a_rule_flattens_loses_its_inner_crest_line(run, tmp_path):
    Board().paint("K5", level=2, size=300).paint("K5", level=3).paint("X5", level=-1).save(tmp_path / "boards", "02")
    game = boards("bd 0 0 02 VER 6.4 SSR Level3ToLevel2 Level_1ToLevel0").save(tmp_path / "game.vsav")
    (tmp_path / "map.yaml").write_text(run("vasl", game).out)
    hexes = run("map", "map.yaml", "--boards", tmp_path / "boards", "--json").json
    assert [hexes[name]["level"] for name in ("2K5", "2K4", "2X5")] == [2, 2, 0]
    assert [hexes[name]["strategic_as"] for name in ("2K5", "2K3")] == [[], ["Military Crest"]]


def test_a_game_scrambled_byte_for_byte_is_read(run, tmp_path):
    text = Game("02").put("2F4", *german("8-0")).text().encode()
    members = {"moduledata": ABOUT, "savedGame": b"VOBS\x9c" + bytes(byte ^ 0x9C for byte in text)}
    assert run("vasl", archive(tmp_path / "game.vsav", members), "--json").json["units"]["axis"] == {"2F4": "8-0"}


def test_what_cannot_be_placed_or_named_is_listed(read):
    game = Game("02").put("2F4 2F5", *german("SdKfz 2")).put("2K4", *german("Maus")).put("2K5", Piece("Perimeter"))
    assert read(game.put("margin", *kiwi("8-0", "8-0")).put("bin", *german("LMG")))["left out"] == [
        "Axis, between 2F4 and 2F5: SdKfz 2",
        "Not known to the app, and kept as notes: Maus in 2K4",
        "Allied, off the boards: 2x 8-0",
        "Axis, in the casualty bin: LMG",
        "Passed over: Perimeter",
    ]
    assert read(Game().put("margin", *german("8-0")))["left out"] == ["Axis, off the boards: 8-0"]


@pytest.mark.parametrize("options", [(), ("--side", "allied"), ("--json",)])
def test_what_it_prints_is_a_map_file(run, tmp_path, options):
    game = end_of_play().put("6K8", *kiwi("8-0", hidden=PASSWORD)).put("6K9", *german("Maus [late]"))
    (tmp_path / "map.yaml").write_text(run("vasl", game.save(tmp_path / "game.vsav"), *options).out)
    at = run("map", "map.yaml", "--at", "11I6", "--json").json["11I6"]
    assert at["units"] == [{"side": "axis", "level": 0, "counters": "4-6-8 with LMG, 9-1"}]


def secret_games():
    """They look alike to the Germans."""

    def public():
        return crete().put("11I6", *german("4-6-8 Esq", "LMG")).put("6C4", *german("9-2", concealed=OTHER_PASSWORD))

    one = public().put("11F4", *kiwi("4-5-7 1sq"), Piece("?", "br")).put("11G5", *kiwi("8-1", concealed=PASSWORD))
    other = public().put("11F4", *kiwi("Mark VIB", "Matilda IV", "10-3"), Piece("Trench"), Piece("?", "br"))
    other.put("11G5", *kiwi("4-4-7 2sq", "HMG", "hero", concealed=PASSWORD))
    other.put("12O3", *greek("4-5-8 Esq", hidden=PASSWORD), *german("MMG", hidden=PASSWORD))
    other.put("12O4", Piece("Minefield", hidden=PASSWORD)).put("margin", *kiwi("9-1", hidden=PASSWORD))
    other.put("12O5 12O6", *kiwi("Jeep(a)", hidden=PASSWORD)).put("12O7", Piece("Made-up", hidden=PASSWORD))
    return one, other


@pytest.mark.parametrize("options", [(), ("--side", "axis")])
def test_two_games_that_differ_in_the_allied_secrets_print_the_same(run, tmp_path, options):
    one, other = (run("vasl", game.save(tmp_path / "game.vsav"), *options).out for game in secret_games())
    assert one == other and '11F4: "?"' in one
    assert ("9-2" in one) == bool(options)


def test_a_side_is_told_its_own_secrets_and_no_password(run, tmp_path):
    out = run("vasl", secret_games()[1].save(tmp_path / "game.vsav"), "--side", "allied").out
    assert all(words in out for words in ("concealed British Mark VIB", "captured concealed MMG", '12O4: "A-P mines'))
    assert not any(words in out for words in (PASSWORD, OTHER_PASSWORD, "secret plan", "9-2"))


def test_one_password_for_both_sides_gives_nothing_to_the_wrong_one(read):
    game = Game("02").put("2C3", *german("4-6-7 1sq"), Piece("?", "ge"))
    game.put("2F4", *pieces("ru", "SU-152 vca3", hidden=PASSWORD)).put("2F6", Piece("Minefield", hidden=PASSWORD))
    assert read(game, "--side", "axis")["units"] == {"allied": {}, "axis": {"2C3": "concealed 4-6-7, ?"}}
    assert read(game, "--side", "allied")["units"]["allied"] == {"2F4": "[SU-152], [HIP]"}


@pytest.mark.parametrize("germans", [{}, {"concealed": OTHER_PASSWORD}])
def test_a_hidden_minefield_is_not_told_to_the_enemy_who_stands_on_it(read, germans):
    game = Game("02").put("2K4", Piece("3 AT Minefield", hidden=PASSWORD), *german("4-6-8 Esq"))
    game.put("2C4", *german("8-0", **germans)).put("2X4", *kiwi("8-0"))
    assert "mines" not in str(read(game, "--side", "axis"))
    assert ("A-T mines (3)" in str(read(game, "--side", "allied"))) == bool(germans)
    game.put("2X5", *kiwi("9-1"), Piece("?", "br"))
    assert "mines" not in str(read(game, "--side", "axis")) and "mines" in str(read(game, "--side", "allied"))


def test_french_who_face_americans_are_the_axis(read):
    game = Game("02").put("2C3", *pieces("am", "6-6-6 1sq")).put("2F4", *pieces("fr", "8-0", hidden=PASSWORD))
    assert read(game, "--side", "allied")["nations"] == {"allied": "American"}
    assert read(game, "--side", "axis")["units"]["axis"] == {"2F4": "concealed 8-0, [HIP]"}


ABOUT = "<version>6.6.1</version><name>VASL</name>"


@pytest.mark.parametrize(
    ("members", "complaint"),
    [
        ({"LOSData": "x"}, "is not a saved VASL game"),
        ({"moduledata": ABOUT, "savedGame": "!VCSK48zz"}, "is damaged"),
        ({"moduledata": ABOUT, "savedGame": "begin_save\x1bbd\t"}, "is damaged"),
        ({"moduledata": ABOUT, "savedGame": "!VOBS"}, "newer VASSAL"),
        ({"moduledata": ABOUT, "savedGame": "begin_save\x1bend_save\x1bLOG\tM/1"}, "is a log"),
        ({"moduledata": ABOUT, "savedGame": "begin_save\x1bbd\t0\t0\t1a\x1bend_save"}, "uses board 1a"),
        ({"moduledata": ABOUT.replace("6.6.1", "7.0"), "savedGame": ""}, "saved by VASL 7.0"),
        ({"moduledata": ABOUT.replace("VASL", "Chess"), "savedGame": ""}, "not one of VASL"),
    ],
)
def test_a_game_that_cannot_be_used_is_refused_in_a_sentence(run, tmp_path, members, complaint):
    assert complaint in run("vasl", archive(tmp_path / "game.vsav", members)).error


def test_one_that_unpacks_too_far_is_refused(run, tmp_path):
    members = {"moduledata": ABOUT, "savedGame": bytes(game_file.LARGEST_GAME + 1)}
    assert "more than 32 MB" in run("vasl", archive(tmp_path / "game.vsav", members)).error


@pytest.mark.parametrize(
    ("commands", "complaint"),
    [
        (lambda: "+/1/stack/Main Map;1;1" + ";7" * 10**7, "1,000 counters in one stack"),
        (lambda: "+/1/stack/Main Map;1;1" + ";7" * 1001, "1,000 counters in one stack"),
        (lambda: "+/1/stack/Main Map;1;1\x1b" * 20_001, "20,000 counters and stacks"),
        (lambda: "\x1b" * 10**7, "100,000 entries"),
        (lambda: "+/1/" + "\t" * 10**7 + "/", "50,000 characters for one counter"),
        (lambda: ("+/1/" + "\t" * 199 + "/" + "\t" * 199 + "\x1b") * 3000, "400,000 traits"),
        (lambda: ("+/1/" + "," * 40_000 + "/\x1b") * 200, "5,000,000 settings"),
        (lambda: "bd\t0\t0\t02\tSSR" + "\tMud" * 10**6, "2,000 words about its boards"),
        (lambda: "bd\t0\t0\tBlank0\t0\t0\t" + "9" * 400 + "\t-1\tbd\t1\t0\t02", "is damaged"),
    ],
)
def test_one_with_too_much_of_anything_is_refused_before_that_is_read(run, tmp_path, commands, complaint):
    members = {"moduledata": ABOUT, "savedGame": f"begin_save\x1b{commands()}\x1bend_save"}
    assert complaint in run("vasl", archive(tmp_path / "game.vsav", members)).error


def test_an_archive_of_too_many_files_is_refused(run, tmp_path):
    members = {f"file {number}": "" for number in range(2000)}
    assert "its list of files" in run("vasl", archive(tmp_path / "game.vsav", members)).error


def test_a_damaged_game_is_read_or_refused_and_never_quotes_a_password(run, tmp_path):
    chance, game, path = Random(FUZZ), secret_games()[1], tmp_path / "game.vsav"
    game.board_line = game.board_line.replace("\t06\t", "\tr06\t0\t0\t900\t323\tZOOM\t1.0\tSSR\tNoGrain\t")
    whole, text, statuses = game.save(path).read_bytes(), game.text().encode(), set()
    for number in range(FUZZ):
        if number % 5 == 0:
            path.write_bytes(damaged(whole, chance))
        else:
            cut = 150 if number % 5 == 1 else len(text)
            game.save(path, data=damaged(text[:cut], chance) + text[cut:])
        result = run("vasl", path, *chance.choice(((), ("--side", "allied"), ("--json",))))
        statuses.add(result.status)
        assert result.status == 0 or result.error
        assert PASSWORD not in result.out + result.err and OTHER_PASSWORD not in result.out + result.err
    assert statuses == {0, 1}
