"""Arguments in, text out."""


def main(arguments: list[str] | None = None) -> int:
    """Run one command line, and give its exit status."""
    from plcompanion.cli.running import run

    return run(arguments)
