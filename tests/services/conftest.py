import pytest

from tests.support.league import open_league


@pytest.fixture
async def league(database_url):
    async with open_league(database_url) as league:
        yield league
