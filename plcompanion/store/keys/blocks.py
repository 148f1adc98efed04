"""One side's lines for one scenario, sealed into whole blocks so that their size tells nothing."""

import json
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress

from nacl.exceptions import CryptoError
from nacl.secret import Aead

from plcompanion.store.disk.errors import Damaged
from plcompanion.store.keys.sealing import SideKey

BLOCK = 32 * 1024
LARGEST_RECORD = 100_000_000
"""Bytes, in all of a side's rows once they are inflated."""
_OVERHEAD = Aead.NONCE_SIZE + Aead.MACBYTES


def seal(key: SideKey, scenario: int, lines: Sequence[str]) -> bytes:
    packed = zlib.compress(json.dumps(list(lines)).encode())
    padding = bytes(-(len(packed) + _OVERHEAD) % BLOCK)
    return bytes(Aead(key.ring[-1]).encrypt(packed + padding, _label(key, scenario)))


def unseal(key: SideKey, rows: Mapping[int, bytes]) -> dict[int, list[str]]:
    """Each scenario's lines, from its blocks."""
    lines, room = {}, LARGEST_RECORD
    for scenario, blocks in rows.items():
        text = zlib.decompressobj().decompress(_decrypted(key, scenario, blocks), room + 1)  # It stops at the padding.
        room -= len(text)
        if room < 0:
            raise Damaged(f"This side's sealed records unpack to over {LARGEST_RECORD // 10**6} MB, which is the most.")
        lines[scenario] = json.loads(text)
    return lines


def _decrypted(key: SideKey, scenario: int, blocks: bytes) -> bytes:
    for ring_key in reversed(key.ring):
        with suppress(CryptoError):
            return Aead(ring_key).decrypt(blocks, _label(key, scenario))
    raise Damaged(f"This side's sealed records for scenario {scenario} are damaged.")


def _label(key: SideKey, scenario: int) -> bytes:
    """Authenticated with the blocks, so that they open only in their own row."""
    return f"lines {key.side} {key.generation} {scenario}".encode()
