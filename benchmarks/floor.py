"""The floor: a bare Textual app of one widget."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Floor(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("Floor")

    def on_key(self) -> None:
        self.presses += 1
        self.query_one(Static).update(f"Floor {self.presses}", layout=False)


if __name__ == "__main__":
    Floor().run()
