import pytest

from tests.support.process import faults, rigged


@pytest.fixture
async def wire(tmp_path):
    """The real process. A late answer, a payload over a limit or an error in its log fails the test."""
    async with rigged(tmp_path) as running:
        yield running
    assert not faults(running)
