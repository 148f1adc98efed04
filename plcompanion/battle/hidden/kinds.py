"""The kinds of thing that a side places. Their keys are part of the save format."""

CLOAKING_LETTERS = "ABCDEFGHIJKLMNO"


def reserve_kind(letter: str) -> str:
    """The kind of record that says what a Cloaking counter stands for."""
    return f"reserve_{letter.lower()}"


RESERVE_KINDS = {reserve_kind(letter): letter for letter in CLOAKING_LETTERS}
IN_SIGHT = "open"
CONCEALED = "concealed"
HIP_UNIT = "hip"
MINEFIELD = "mines"
SET_DC = "set_dc"
REGISTERED_HEX = "registered_hex"
OBSERVER = "observer"
FORTIFICATION = "fortification"
NOTE = "note"
HIDDEN_KINDS = {
    HIP_UNIT: "HIP unit",
    CONCEALED: "Concealed",
    MINEFIELD: "Minefield",
    SET_DC: "Set DC",
    REGISTERED_HEX: "Pre-Registered hex",
    OBSERVER: "Observer",
    FORTIFICATION: "Fortification",
    **{kind: f"Reserve {letter}" for kind, letter in RESERVE_KINDS.items()},
    NOTE: "Note",
}
"""The wording of each kind of hidden record."""
COVERED = (CONCEALED, *RESERVE_KINDS)
"""Both players see a counter in the place of these."""
