"""PyYAML has no C parser when it is built on a computer that lacks libyaml."""

import json
import subprocess
import sys

from plcompanion.shelf.library import shelf

WITHOUT_LIBYAML = """
import json, sys
sys.modules["yaml._yaml"] = None
import yaml
from plcompanion.shelf.library import shelf
assert not yaml.__with_libyaml__
print(json.dumps([card.renamed("copy") for card in shelf().cards]))
"""


def test_every_card_is_read_and_written_the_same():
    written = json.loads(subprocess.check_output([sys.executable, "-c", WITHOUT_LIBYAML], timeout=120))
    expected = [card.renamed("copy") for card in shelf().cards]
    assert len(expected) > 8
    assert written[: len(expected)] == expected  # Any more are the player's own.
