"""Made-up boards 12, 11 and 6, and games on them, for a Cemetery Hill campaign."""

from functools import cache

from plcompanion.battle.vasl_import.review import GameReview
from plcompanion.engine.questions.base import Choice, Ticks
from plcompanion.vasl import boards_folder
from plcompanion.vasl.game_file import read_game
from plcompanion.vasl.nationalities import sides_in_campaign
from plcompanion.vasl.surveying import survey_of
from tests.vasl.files import BUILDING, GRAIN, ORCHARD, ROAD, WOODS, Board, Game, Piece, archive, pieces


@cache
def _boards():
    hill = "C3 C4 C5 D2 D3 D4 D5 E2 E3 E4 E5 E6 F2 F3 F4 F5 G3 G4 G5 G6 H3 H4 H5 I4 I5 I6 J4 J5 K5 K6"
    return {
        "12": Board().paint("O3 P2 Q4 R6", BUILDING).paint("Q1 Q2 Q3", ROAD),
        "11": Board()
        .paint(hill, level=1)
        .paint("D3 D4 E3 E4 E5 F3 F4", WOODS)
        .paint("I6 O7 M3 B6", BUILDING)
        .paint("A6 B7 C8 D7 E8 F7 G8 H7 I7 J6 K7 L7 M8 N8", ROAD)
        .paint("K2 K3 L2 L3 M2", ORCHARD)
        .paint("C9 D8 D9 E9", GRAIN),
        "06": Board().paint("C4 K8 N3 X5", BUILDING).paint("F5 F6 G6", ORCHARD),
    }


@cache
def _los_data(name):
    return _boards()[name].los_data()


def save_boards(folder):
    for name in _boards():
        archive(folder / f"bd{name}", {"LOSData": _los_data(name)})
    return folder


def install_vasl(folder):
    """With its boards folder in its preferences."""
    setting = str(save_boards(folder)).replace("\\", "\\\\")  # As Java writes a Windows path.
    boards_folder.preferences_file().write_text(f"SecretName=hunter2\nboardURL={setting}\n", encoding="utf-8")


def crete():
    return Game("12", "11", "06")


def german(*names, **more):
    return pieces("ge", *names, **more)


def kiwi(*names, **more):
    return pieces("br", *names, **more)


def greek(*names, **more):
    return pieces("al", *names, **more)


def end_of_play():
    return (
        crete()
        .put("11F4", *kiwi("4-5-7 1sq", "MMG", "8-1"), Piece("1S Foxhole"))
        .put("11M3", *greek("broken 4-3-7 Gsq"), Piece("DM"))
        .put("12Q4", *greek("4-5-8 Esq", "LMG"), Piece("?", "al"))
        .put("11I6", *german("4-6-8 Esq", "LMG", "9-1"))
        .put("6C4", *german("5-4-8 Esq", "5-4-8 Esq"))
        .put("11H4", *german("2-4-8 Ehs"))
        .put("bin", *german("5-4-8 Esq", "8-1"), *greek("4-3-7 Gsq", "4-3-7 Gsq"))
    )


def survey(players, game, folder):
    view = players.seat.view
    catalogue = view.catalogues
    saved = read_game(game.save(folder / "game.vsav"), "")
    return survey_of(saved, catalogue, sides_in_campaign(catalogue), view.state.side, view.public.vasl_memory.ids)


def take(players, game, folder, *answers, on_map=None, truth=None):
    """Reads a game in public and accepts it. Returns the report that the players were shown.

    There must be just one of `answers` for each question, unless `truth` is a function that answers them all.
    """
    review = GameReview(players.campaign.public_view, survey(players, game, folder)).run()
    unused, report, reply = list(answers), "", None
    while True:
        try:
            question = review.send(reply)
        except StopIteration as done:
            assert not unused
            if done.value:
                players.seat.record(*done.value)
            return report
        if question.key == "report":
            report, reply = question.text, None
        elif question.key == "map":
            reply = question.read(on_map or {})
        else:
            assert truth or unused, question
            reply = question.read(truth(question) if truth else _by_labels(question, unused.pop(0)))


def _by_labels(question, answer):
    """An option is named by words that only its label has."""

    def key(words):
        keys = [option.key for option in question.options if words in option.label]
        assert len(keys) == 1, (words, question)
        return keys[0]

    if isinstance(question, Choice):
        return key(answer)
    return [key(words) for words in answer] if isinstance(question, Ticks) else answer


def those_of(question, ids):
    """The answer to a question about several counters that says yes of just these."""
    keys = [option.key for option in question.options]
    if isinstance(question, Ticks):
        return [key for key in keys if key in ids]
    return "some" if "some" in keys else keys[0] if keys[0] in ids else "none"
