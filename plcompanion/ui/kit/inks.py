"""The two themes, and the named styles that panels draw with."""

from functools import cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

# Primary is the Allied side's colour and secondary the Axis's, here and on the map.
DARK = Theme(
    name="field",
    primary="#a9c46c",
    secondary="#82b4dc",
    accent="#e6b450",
    warning="#e59a52",
    error="#f2777a",
    success="#8fc98f",
    foreground="#dedbd0",
    background="#181a17",
    surface="#20231f",
    panel="#2c302a",
)
LIGHT = Theme(
    name="paper",
    primary="#4a6514",
    secondary="#1f5a8c",
    accent="#8f5200",
    warning="#a34a00",
    error="#b3261e",
    success="#2b6e2f",
    foreground="#24261f",
    background="#f6f2e6",
    surface="#fcfaf2",
    panel="#e2dcc8",
    dark=False,
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}


@cache
def ink(theme_name: str, names: str) -> Style:
    return Style.combine([Style.null(), *(_inks(theme_name)[name] for name in names.split())])


@cache
def _inks(theme_name: str) -> dict[str, Style]:
    theme = THEMES[theme_name]
    text, paper = Color.parse(theme.foreground or ""), Color.parse(theme.background or "")
    return {
        "bold": Style(bold=True),
        "underline": Style(underline=True),
        "reverse": Style(reverse=True),
        "dim": Style(color=text.blend(paper, 0.36).hex),
        "faint": Style(color=text.blend(paper, 0.68).hex),
        "accent": Style(color=theme.accent),
        "warning": Style(color=theme.warning),
        "error": Style(color=theme.error, bold=True),
        "good": Style(color=theme.success),
        "allied": Style(color=theme.primary),
        "axis": Style(color=theme.secondary),
        "current": Style(bgcolor=theme.panel),
    }
