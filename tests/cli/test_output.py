import sys

import pytest

from plcompanion.cli.printing.output import print_rows

LONG = " ".join(["word"] * 80)


@pytest.fixture
def terminal(capsys, monkeypatch):
    def of_width(columns):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setenv("COLUMNS", str(columns))

    return of_width


def test_a_pipe_gets_each_row_plain_and_on_one_line(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setenv("FORCE_COLOR", "1")
    print_rows([("CP", "Name", "Note"), (5, "戦車", LONG), (12, "Gun", "")], "><<", headed=True)
    assert capsys.readouterr().out.splitlines() == ["  CP  Name  Note", f"   5  戦車  {LONG}", "  12  Gun"]


@pytest.mark.parametrize("text", ["[HIP]", "[/]", "[bold]x[/bold]", ":smile:", "\\[a]", "'4-6-7' True 1.5 http://a.b"])
def test_text_is_never_markup_or_highlighted(text, terminal, capsys):
    terminal(80)
    print_rows([(text, text)], "<<")
    assert capsys.readouterr().out == f"  {text}  {text}\n"


@pytest.mark.parametrize(("columns", "widest"), [(80, 80), (300, 120), (10, 60)])
def test_a_terminal_gets_wrapped_cells_and_loses_nothing(columns, widest, terminal, capsys):
    terminal(columns)
    print_rows([("3/12", "x" * 200, LONG)], "><<")
    out = capsys.readouterr().out
    assert widest - 5 <= max(map(len, out.splitlines())) <= widest
    assert (out.count("3/12"), out.count("x"), out.count("word")) == (1, 200, 80)


def test_only_the_headings_are_bold_in_a_terminal(terminal, capsys):
    terminal(80)
    print_rows([("RG",), ("I1",)], "<", headed=True)
    assert capsys.readouterr().out == "\x1b[1m  RG\x1b[0m\n  I1\n"
