"""Arguments in, text out."""

import gc


def main(arguments: list[str] | None = None) -> int:
    """Run one command line, and give its exit status."""
    gc.set_threshold(50_000)  # A journal is many objects that all stay alive, so searching them often is wasted.
    from plcompanion.cli.running import run

    return run(arguments)
