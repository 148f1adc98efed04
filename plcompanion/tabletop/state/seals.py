"""What a seal is, to both players and to the side that gave it."""

from base64 import b32encode

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side

SET_UP = "set-up"
_CODE_BYTES = 5


@immutable
class Occasion:
    """A time at which the sides write something down in secret, and seal it."""

    key: str = SET_UP
    scenario: int = 1


@immutable
class Seal:
    side: Side
    occasion: Occasion
    digest: str
    overruled: bool = False
    """The side set a refusal aside to write some of what it sealed."""
    late: bool = False
    """Play had once gone on without it."""

    @property
    def code(self) -> str:
        """Short enough for the opponent to write down."""
        letters = b32encode(bytes.fromhex(self.digest)[:_CODE_BYTES]).decode()
        return f"{letters[:4]}-{letters[4:]}"


@immutable
class Claim:
    """All that the opponent is shown of one hidden record."""

    text: str
    remark: str = ""
    """Such as that a refusal was overruled to write it."""


@immutable
class OwnSeal:
    occasion: Occasion
    salt: str
    claims: dict[int, Claim]
    """By the numbers of their records."""
