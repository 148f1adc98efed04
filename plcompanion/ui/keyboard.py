"""Keys that need a word before a screen sees them. Only a terminal with the kitty protocol sends the first two sets."""

_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta")

SILENT_KEYS = frozenset(
    {"caps_lock", "num_lock", "scroll_lock", "iso_level3_shift", "iso_level5_shift"}
    | {f"{hand}_{modifier}" for hand in ("left", "right") for modifier in _MODIFIERS}
)
"""They mean nothing alone, although Caps Lock can arrive with a letter."""

KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}
"""The key on the main keyboard that each stands for, and its character."""

CLIPBOARD_KEYS = ("ctrl+c", "ctrl+x", "ctrl+v", "super+c", "super+x", "super+v")
