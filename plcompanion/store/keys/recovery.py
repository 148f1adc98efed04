"""Recovery codes, made to survive being written on a scrap of paper."""

import secrets
import unicodedata

_LOOK_ALIKES = str.maketrans("ODQILZSGBU", "000112568V")
_ALPHABET = "0123456789ACEFHJKMNPRTVWXY"  # No two of these are easily confused.
_GROUPS, _GROUP_LENGTH = 5, 4  # 94 bits: too many to guess, even through a fast hash.


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))


def canonical(typed: str) -> str:
    """The same text however the code was spaced, cased or misread."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())).translate(_LOOK_ALIKES)
