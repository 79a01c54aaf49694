import pytest

from tests.support.fighting import Brawl


@pytest.fixture
async def brawl(server):
    return await Brawl.between(server)
