"""The Windows console. Closing its window ends the process with no help from us."""

from textual.drivers.windows_driver import WindowsDriver

from plcompanion.ui.terminal.wiping import wipe


class WindowsTerminal(WindowsDriver):
    def stop_application_mode(self) -> None:
        self.write(wipe())
        super().stop_application_mode()
