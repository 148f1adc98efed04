"""What wipes the last frame, which a terminal with no alternate screen would go on showing."""

from shutil import get_terminal_size


def wipe() -> str:
    # Line by line, because some terminals clear the screen by scrolling it into their history.
    return "".join(f"\x1b[{line}H\x1b[2K" for line in range(get_terminal_size().lines, 0, -1))
