import pytest

from tests.store.sync.computers import computers, second_sittings


@pytest.fixture
def first(tmp_path):
    """At the sittings for the Initial Scenario, before either side has a passphrase."""
    with computers(tmp_path) as both:
        yield both


@pytest.fixture
def second(tmp_path):
    """At the sittings for scenario 2."""
    with computers(tmp_path, second_sittings) as both:
        yield both
