import gzip
import os
from random import Random

import pytest

from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.engine.basics.errors import BadInput
from plcompanion.vasl import boards_folder
from plcompanion.vasl.board_file import read_board
from plcompanion.vasl.boards_folder import BoardsFound
from tests.vasl.files import BRIDGE, BUILDING, ROAD, STREAM, WATER, WOODS, Board, archive, damaged

FUZZ = int(os.environ.get("PLCOMPANION_FUZZ", "60"))


def test_a_hex_has_each_terrain_that_covers_enough_of_it(tmp_path):
    board = Board().paint("F4 A1 GG10 B0", WOODS).paint("F4", BUILDING, size=16, shift=14)
    board.paint("K5", WOODS, size=10).paint("M5", BUILDING, size=4)
    read = read_board(board.save(tmp_path, "02"), "2")
    assert dict(read.kinds) == {TerrainKind.BUILDING: "F4", TerrainKind.WOODS: "A1 B0 F4 GG10"}
    assert (read.name, read.version) == ("2", "6.2")


def test_a_bridge_is_found_under_its_road_and_a_canals_bank_is_no_stream(tmp_path):
    board = Board().paint("H4", STREAM, size=50).paint("H4", WATER, -1, size=44)
    board.paint("H4", BRIDGE, size=28).paint("H4", ROAD, 0, size=20)
    read = read_board(board.save(tmp_path, "23"), "23")
    assert dict(read.kinds) == {TerrainKind.BRIDGE: "H4", TerrainKind.WATER: "H4"}
    assert read.levels == ()


def test_the_level_is_the_middles_and_a_crest_line_needs_a_second(tmp_path):
    board = Board().paint("J4", level=3).paint("Q5", level=2, size=90).paint("X5", WATER, -1)
    read = read_board(board.save(tmp_path, "02"), "2")
    assert dict(read.levels) == {-1: "X5", 2: "Q5", 3: "J4"}
    assert dict(read.kinds)[TerrainKind.CREST_LINE] == "J4"


@pytest.mark.parametrize(
    ("members", "complaint"),
    [
        (lambda: {"bd25.gif": "GIF"}, "has no terrain data"),
        (lambda: {"LOSData": Board().los_data((17, 20, 901, 1290))}, "not a board of 33 by 10"),
        (lambda: {"LOSData": Board().los_data()[:2000]}, "is damaged"),
        (lambda: {"LOSData": gzip.compress(b"\xac\xed\x00\x06")}, "this version cannot read"),
        (lambda: {"LOSData": gzip.compress(b"\xac\xed\x00\x05" + b"\x77\x00" * 10**6)}, "is damaged"),
        (lambda: {"LOSData": gzip.compress(bytes(9 * 2**20))}, "more than 8 MB"),
        (lambda: {"LOSData": gzip.compress(b"") * 400_000}, "this version cannot read"),
        (lambda: {"LOSData": bytes(9 * 2**20)}, "more than 8 MB"),
    ],
)
def test_a_board_that_cannot_be_used_is_refused_in_a_sentence(tmp_path, members, complaint):
    with pytest.raises(BadInput, match=f"bd25 .*{complaint}"):
        read_board(archive(tmp_path / "bd25", members()), "25")


def test_a_damaged_board_is_read_or_refused(tmp_path):
    chance, board = Random(FUZZ), Board().paint("F4", WOODS)
    whole, packed = board.save(tmp_path, "02").read_bytes(), board.los_data()
    stream, path, refused = gzip.decompress(packed), tmp_path / "bd03", 0
    for number in range(FUZZ):
        if number % 3 == 0:
            path.write_bytes(damaged(whole, chance))
        elif number % 3 == 1:
            archive(path, {"LOSData": damaged(packed, chance)})
        else:
            archive(path, {"LOSData": gzip.compress(damaged(stream[:3000], chance) + stream[3000:], 1)})
        try:
            read_board(path, "3")
        except BadInput as error:
            refused += 1
            assert "bd03" in str(error)
    assert refused > FUZZ // 3


def test_the_folder_is_found_by_vasls_setting_until_the_player_gives_another(tmp_path):
    vasls, own = tmp_path / "Spiele = Bretter für VASL", tmp_path / "own"
    assert boards_folder.find_folder() is None
    escaped = str(vasls).replace("\\", "\\\\").replace("=", "\\=").replace("ü", "\\u00FC")
    boards_folder.preferences_file().write_bytes(
        f"#prefs\r\nSecretName=p\xe4ss\r\nboardURL={escaped}\r\n".encode("latin-1")
    )
    assert boards_folder.find_folder() is None
    vasls.mkdir()
    assert boards_folder.find_folder() == vasls
    own.mkdir()
    boards_folder.remember_folder(own)
    assert boards_folder.find_folder() == own


def test_the_folder_above_or_a_board_will_do_for_the_folder(tmp_path):
    board = archive(tmp_path / "VASL" / "boards" / "bd02", {})
    assert {boards_folder.boards_in(each) for each in (board, board.parent, tmp_path / "VASL")} == {board.parent}
    with pytest.raises(BadInput, match="holds no VASL boards"):
        boards_folder.boards_in(tmp_path)


def test_a_missing_or_damaged_board_does_not_stop_the_others(tmp_path):
    Board().save(tmp_path, "02")
    (tmp_path / "bd11").write_text("<html>Not found</html>")
    found = BoardsFound(tmp_path)
    assert list(found.read(["11", "3", "2", "2"]))[-1] == "Reading board 2 (3 of 3)…"
    assert [board.name for board in found.boards] == ["2"]
    assert "bd11 is damaged" in found.faults[0] and "has no bd03. VASL downloads" in found.faults[1]
