"""One side's lines for one scenario, sealed into whole blocks so that their size tells nothing."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress

from nacl.exceptions import CryptoError
from nacl.secret import Aead

from plcompanion.store.errors import Damaged
from plcompanion.store.sealing import SideKey

BLOCK = 32 * 1024
_OVERHEAD = Aead.NONCE_SIZE + Aead.MACBYTES


def seal(key: SideKey, scenario: int, lines: Sequence[str]) -> bytes:
    packed = zlib.compress(json.dumps(list(lines)).encode())
    padding = bytes(-(len(packed) + _OVERHEAD) % BLOCK)
    return bytes(Aead(key.ring[-1]).encrypt(packed + padding, _label(key, scenario)))


def unseal(key: SideKey, scenario: int, blocks: bytes) -> list[str]:
    for each in reversed(key.ring):
        with suppress(CryptoError):
            padded = Aead(each).decrypt(blocks, _label(key, scenario))
            lines: list[str] = json.loads(zlib.decompressobj().decompress(padded))  # It stops where the padding starts.
            return lines
    raise Damaged(f"This side's sealed records for scenario {scenario} are damaged.")


def _label(key: SideKey, scenario: int) -> bytes:
    """Authenticated with the blocks, so that they open only in their own row."""
    return f"lines {key.side} {key.generation} {scenario}".encode()
