import csv
import io
import json
import os
from html.parser import HTMLParser
from random import Random

import pytest

from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.shops.shop import Order, Shop
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.registry.card_file import CardFile
from plcompanion.reports.formats.markup import tag
from plcompanion.reports.formats.rendering import FORMATS
from plcompanion.reports.formats.spreadsheet import guarded
from plcompanion.reports.platoon_leader.export import render
from plcompanion.store.disk.new_file import write_new
from tests.games.registry.samples import campaign_cards
from tests.reports.campaigns import CARD_TEXT, SeededCampaign, card_of
from tests.reports.workbooks import opened

HOSTILE = ["[HIP]", "[/]", "<b>", "=1+1", "戦車 é", '"><script>&amp;', "</title><img src=x>"]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.texts, self._open = [], [], []
        self.feed(source)
        assert not self._open

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        assert not {"src", "href"} & dict(attrs).keys()
        if tag != "meta":
            self._open.append(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag

    def handle_data(self, data):
        self.texts.append(data.strip())


def rows_of(text):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline="")))


def named(text):
    """A finished campaign with `text` in every place that takes a player's or an author's words."""
    game = SeededCampaign(
        card_of(CARD_TEXT.replace("title: Cemetery Hill", f"title: {json.dumps(text)}")), players={Side.AXIS: text}
    )
    game.do("lay-map", boards="11", allied="left", axis="right")
    game.play_to_battle()
    game.unlock(Side.AXIS)
    game.do("correct-purse", cp="40", reason=text)
    game.campaign.lock_both()
    game.finish(*SIDES)
    game.unlock(Side.AXIS)
    game.do("hide", stacks=f"[{text}]")
    return {form: render(form, text, *game.seen()) for form in FORMATS}


@pytest.mark.parametrize("text", HOSTILE)
def test_names_and_notes_stay_text(text):
    exports = named(text)
    page = Page(exports["html"])
    assert page.tags == Page(named("plain")["html"]).tags
    assert page.texts.count(text) == 3  # The name, the player and the hidden record.
    data = json.loads(exports["json"])
    assert data["name"] == data["sides"]["axis"]["player"] == data["hidden"][0]["what"] == text
    cells = [cell for row in rows_of(exports["csv"]) for cell in row]
    assert cells.count(text if text[0].isalpha() else f"'{text}") == 4  # And the card's title.
    assert not any(cell.startswith(("=", "+", "@")) for cell in cells)


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "-2",
        "+1",
        "@x",
        "8-1",
        "4-6-7",
        "2.20",
        "1E5",
        "10:30",
        ".5",
        "$5",
        "(5)",
        "TRUE",
        "May 20",
        "Dec-41",
        "#N/A",
    ],
)
def test_a_spreadsheet_cannot_take_text_for_a_value(text):
    assert guarded(text) == f"'{text}"


@pytest.mark.parametrize("cell", [-2, 13, None, "", "I2#1", "Dawn 20 May 1941", "Épée", "Clear; Dry"])
def test_figures_and_plain_words_are_left_alone(cell):
    assert guarded(cell) == cell


def test_a_semicolon_cannot_start_a_formula():
    assert guarded("a;=1+1") == "a; =1+1"


def test_markup_escapes_children_and_attributes():
    assert tag("p", ["<", (0, None)], title='"').source == '<p title="&quot;">&lt;0</p>'


def with_german_secrets(group, note):
    game = SeededCampaign()
    game.player.play(lambda campaign: Side.ALLIED in campaign.public.ready)
    game.unlock(Side.AXIS)
    while not isinstance(game.seat.prompt.question, Shop):
        game.player.step()
    game.say(Order(group, SetUp.ENTER))
    game.say(Order())
    game.player.play(lambda campaign: Side.AXIS in campaign.public.ready)
    game.chance.seed(2)
    game.play_to_battle()
    game.unlock(Side.AXIS)
    if note:
        game.do("hide", stacks=f"[{note}]")
    return game


@pytest.mark.parametrize("form", FORMATS)
def test_one_sides_secrets_change_no_other_export(form):
    games = with_german_secrets("I1", "by the church"), with_german_secrets("G2", "")

    def exports(view=lambda game: game.seen()):
        return {render(form, "Name", *view(game)) for game in games}

    assert len(exports()) == 2
    assert len(exports(lambda game: (game.seat.view, []))) == 1
    for game in games:
        game.unlock(Side.ALLIED)
    assert len(exports()) == 1
    for game in games:
        game.campaign.lock_both()
    assert len(exports()) == 1


def test_a_sides_page_has_its_forms():
    game = with_german_secrets("I1", "by the church")
    texts = Page(render("html", "Name", *game.seen())).texts
    assert {"German eyes only", "RG Purchase Record", "Pull list for scenario 1", "by the church"} <= set(texts)
    assert not {"Debrief", "Allied records"} & set(texts)
    rows = rows_of(render("csv", "Name", *game.seen()))
    assert len(set(map(len, rows))) == 1
    assert ["1", "0", "16", "5", "11"] in [row[:5] for row in rows]


def test_the_debrief_shows_only_opened_records():
    game = SeededCampaign()
    game.finish(Side.ALLIED)
    assert {line["side"] for line in json.loads(render("json", "", *game.seen()))["purchases"]} == {"allied"}
    text = " ".join(Page(render("html", "", *game.seen())).texts)
    assert "German side has not opened" in text
    assert "Glider" not in text


def test_the_debrief_has_its_charts_maps_and_amendments():
    texts = Page(named("a slip of the pen")["html"]).texts
    charts = {f"{what}, by scenario" for what in ("CP received", "CP spent", "CVP suffered", "ELR")}
    assert {*charts, "Allied DR", "German DR", "Purchases, side by side", "At the start"} <= set(texts)
    assert "a slip of the pen" in " ".join(texts[texts.index("Amendments") : texts.index("The front")])


def test_every_card_exports_from_its_first_prompt_to_its_end():
    for file in map(CardFile.read, campaign_cards()):
        game = SeededCampaign(file.build("", file.plausible("", Random(1))))
        for advance in (lambda: None, game.play_to_battle, lambda: game.finish(*SIDES)):  # noqa: B023
            advance()
            view, records = game.campaign.public_view, [game.campaign.read(*each) for each in game.entries.items()]
            assert "CG Roster" in Page(render("html", "", view, records)).texts
            assert rows_of(render("csv", "", view, records))[1][:2] == ["1", guarded(view.card.row(1).label)]
            assert opened(render("xlsx", "", view, records))["CG Roster"]["B2"].value == view.card.row(1).label
            assert len(json.loads(render("json", "", view, records))["roster"]) == len(view.card.scenarios)


def test_a_new_file_is_written_as_given_and_never_over_another(tmp_path):
    write_new(path := tmp_path / "a.csv", "é\r\n")
    with pytest.raises(PlainError, match="already exists"):
        write_new(path, "other")
    assert path.read_bytes() == b"\xc3\xa9\r\n"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_write_leaves_nothing(tmp_path, monkeypatch, failing):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, failing, full)
    with pytest.raises(PlainError, match="No space left"):
        write_new(tmp_path / "a.html", "text")
    assert list(tmp_path.iterdir()) == []
