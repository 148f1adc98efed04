"""A VASL board's LOSData, which gives the terrain and level of every pixel, boiled down to hexes."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter
from pathlib import Path

from plcompanion.asl.map.shapes import HEXROWS, STANDARD
from plcompanion.asl.terrain.boards import BoardTerrain
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.engine.basics.errors import BadInput
from plcompanion.vasl.archive import MEGABYTE, Archive, opened
from plcompanion.vasl.pixels import HEIGHT, HEX_HEIGHT, HEXROW_WIDTH, WIDTH, centre

LARGEST_LOS_DATA = 8 * MEGABYTE
_GZIP = 16 + zlib.MAX_WBITS
_JAVA_STREAM = b"\xac\xed\x00\x05"
_LENGTH_BYTES = {0x7A: 4, 0x77: 1}
_STANDARD_HEADER = b"".join(figure.to_bytes(4) for figure in (33, 10, WIDTH, HEIGHT))
_RIM = 3
"""Pixels left out all round a hex, so that a neighbour's terrain does not spill in."""

# VASL's terrain codes, with the share of a hex that they must cover. On the printed boards, the hexes that have a
# building, bridge, woods or graveyard and those that only touch one fall well to either side of these shares.
_CODES: dict[TerrainKind, tuple[float, tuple[int, ...]]] = {
    TerrainKind.BRIDGE: (0.05, (*range(82, 88),)),
    TerrainKind.FORD: (0.05, (12,)),
    TerrainKind.BUILDING: (
        0.05,
        (*range(40, 60), *range(76, 81), 113, 115, 125, *range(160, 174), *range(180, 187), 198, 199, 203),
    ),
    TerrainKind.HUT: (0.05, (130,)),
    TerrainKind.RUBBLE: (0.05, (90, 91, 131, *range(190, 198))),
    TerrainKind.GRAVEYARD: (0.15, (28,)),
    TerrainKind.ENTRENCHMENT: (0.05, (20, 21, 22, 23, 111)),
    TerrainKind.WOODS: (0.15, (60, 61, 62, 175)),
    TerrainKind.JUNGLE: (0.15, (126, 127)),
    TerrainKind.WATER: (0.18, (8, 9, 10, 11, 13)),
    TerrainKind.OCEAN: (0.15, (140, 141)),
    TerrainKind.MARSH: (0.15, (14, 133)),
    TerrainKind.STREAM: (0.05, (31, 32, 33, 34)),
    TerrainKind.GULLY: (0.05, (30,)),
    TerrainKind.WADI: (0.05, (104,)),
    TerrainKind.SCRUB: (0.15, (100, 121)),
    TerrainKind.HILLOCK_SUMMIT: (0.15, (106,)),
    TerrainKind.ORCHARD: (0.15, (63, 64)),
    TerrainKind.OLIVE_GROVE: (0.15, (118,)),
    TerrainKind.PALM_TREES: (0.15, (129,)),
    TerrainKind.BAMBOO: (0.15, (128,)),
    TerrainKind.BRUSH: (0.15, (25, 119)),
    TerrainKind.GRAIN: (0.15, (24,)),
    TerrainKind.KUNAI: (0.15, (132,)),
    TerrainKind.PADDY: (0.15, (135, 136, 137, 138)),
    TerrainKind.CRAG: (0.15, (26,)),
    TerrainKind.SHELLHOLES: (0.15, (15,)),
    TerrainKind.BEACH: (0.15, (144, 145, 146)),
    TerrainKind.ROAD: (0.08, (65, 66, 67, 68, 69)),
}
_KINDS = list(_CODES)
_KIND_OF_CODE = bytes(
    next((at for at, (_, codes) in enumerate(_CODES.values()) if code in codes), len(_KINDS)) for code in range(256)
)
_PART_OF = {TerrainKind.STREAM: {TerrainKind.WATER}, TerrainKind.ROAD: {TerrainKind.BRIDGE, TerrainKind.BUILDING}}
"""A canal's banks are coded as stream, and a bridge's deck or a driveway as road."""


def read_board(path: Path, name: str) -> BoardTerrain:
    with opened(path, "a VASL board") as archive:
        pixels = _pixels(archive)
        version = re.search(rb'\sversion="([0-9.]{1,12})"[^?]', archive.member("BoardMetadata.xml", MEGABYTE) or b"")
    levels, codes = pixels[0::2], pixels[1::2].translate(_KIND_OF_CODE)
    by_kind: defaultdict[TerrainKind, list[str]] = defaultdict(list)
    by_level: defaultdict[int, list[str]] = defaultdict(list)
    for printed, middle, columns in _hexes():
        level = int.from_bytes(levels[middle : middle + 1], signed=True)
        for kind in _kinds_in(b"".join(columns(codes))):
            by_kind[kind].append(printed)
        if level > 0 and b"".join(columns(levels)).strip(levels[middle : middle + 1]):
            by_kind[TerrainKind.CREST_LINE].append(printed)
        if level:
            by_level[level].append(printed)
    return BoardTerrain(
        name,
        version[1].decode() if version else "",
        tuple((kind, " ".join(by_kind[kind])) for kind in TerrainKind if kind in by_kind),
        tuple((level, " ".join(hexes)) for level, hexes in sorted(by_level.items())),
    )


def _pixels(archive: Archive) -> bytes:
    """Two bytes for each, level and then terrain code, running down each column from the left."""
    packed = archive.member("LOSData", LARGEST_LOS_DATA)
    if packed is None:
        raise BadInput(f"{archive.name} has no terrain data. A newer copy of that board may have it.")
    inflater = zlib.decompressobj(_GZIP)  # The gzip module would go on through any number of empty streams.
    stream = inflater.decompress(packed, LARGEST_LOS_DATA + 1)
    archive.check_size(len(stream), LARGEST_LOS_DATA)
    if not inflater.eof:
        raise EOFError
    if not stream.startswith(_JAVA_STREAM):
        raise BadInput(f"The terrain data of {archive.name} is of a kind that this version cannot read.")
    payload = b"".join(_blocks(stream))
    if not payload.startswith(_STANDARD_HEADER):
        raise BadInput(f"{archive.name} is not a board of 33 by 10 hexes, and only those can be read.")
    start, size = len(_STANDARD_HEADER), 2 * WIDTH * HEIGHT
    if len(payload) < start + size:
        raise EOFError
    return payload[start : start + size]


def _blocks(stream: bytes) -> Iterator[bytes]:
    """Java writes a stream in blocks, each with a marker and its length."""
    at = len(_JAVA_STREAM)
    while at < len(stream):
        start = at + 1 + _LENGTH_BYTES[stream[at]]
        at = start + int.from_bytes(stream[at + 1 : start])
        if at - start < 255 and at < len(stream):
            raise ValueError  # Only the last is short. Millions of them would take seconds.
        yield stream[start:at]


def _kinds_in(pixels: bytes) -> list[TerrainKind]:
    present = (at for at in range(len(_KINDS)) if at in pixels)
    kinds = [_KINDS[at] for at in present if pixels.count(at) >= _CODES[_KINDS[at]][0] * len(pixels)]
    return [kind for kind in kinds if _PART_OF.get(kind, set()).isdisjoint(kinds)]


@cache
def _hexes() -> list[tuple[str, int, Callable[[bytes], tuple[bytes, ...]]]]:
    """Each with its name, its middle pixel, and a function that takes its columns of pixels from a board's."""
    half_width, half_height = HEXROW_WIDTH * 2 / 3, HEX_HEIGHT / 2
    slope = half_height / (half_width / 2)
    hexes: list[tuple[str, int, Callable[[bytes], tuple[bytes, ...]]]] = []
    for hexrow in STANDARD.hexrows:
        middle_x = centre(hexrow, 1)[0]
        across = range(max(0, round(middle_x - half_width + _RIM)), min(WIDTH, round(middle_x + half_width - _RIM)))
        reaches = [(x * HEIGHT, min(half_height, (half_width - abs(x - middle_x)) * slope) - _RIM) for x in across]
        for coordinate in STANDARD.coordinates(hexrow):
            y = centre(hexrow, coordinate)[1]
            columns = (
                slice(top + max(0, round(y - reach)), top + min(HEIGHT, round(y + reach))) for top, reach in reaches
            )
            middle = min(int(middle_x), WIDTH - 1) * HEIGHT + min(int(y), HEIGHT - 1)
            hexes.append((f"{HEXROWS[hexrow]}{coordinate}", middle, itemgetter(*columns)))
    return hexes
