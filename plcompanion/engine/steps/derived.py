"""What is derived from a secret, so that it comes out the same on every copy of a game: dice and commitments."""

from collections.abc import Iterator
from itertools import count

from nacl.encoding import RawEncoder
from nacl.hash import blake2b

from plcompanion.engine.basics.dice import FACES
from plcompanion.engine.steps.dice_cup import Die

_DICE_IN_A_SEED = 40
"""About 100 bits."""
_FAIR_BYTES = 256 - 256 % len(FACES)
"""Higher bytes are passed over, or the low faces would come up more often."""


def keyed_digest(secret: bytes, text: str) -> bytes:
    return blake2b(text.encode(), key=secret, encoder=RawEncoder)


def derived_die(secret: bytes, roll: str) -> Die:
    """Always gives the same faces, in the same order, for one secret and one name of a roll."""

    def faces() -> Iterator[int]:
        for block in count():
            digest = keyed_digest(secret, f"dice {block} {roll}")
            yield from (byte % len(FACES) + 1 for byte in digest if byte < _FAIR_BYTES)

    return faces().__next__


def new_seed(die: Die) -> str:
    return "".join(str(die()) for _ in range(_DICE_IN_A_SEED))


def salt_for(secret: bytes, occasion: str) -> str:
    return keyed_digest(secret, f"salt {occasion}").hex()


def commitment_to(text: str, salt: str) -> str:
    """It tells nothing of the text without the salt, and no other text and salt give the same."""
    return keyed_digest(b"", f"commitment {len(salt)} {salt} {text}").hex()
