import pytest

from tests.faults.stand_in import standing_in


@pytest.fixture
async def stand_in():
    async with standing_in() as started:
        yield started


@pytest.fixture
async def battle(table):
    """Round 1 of a fight that will last, with Anne awaited."""
    await table.muster(ours="galleon", theirs="galleon", players=1)
    await table.slash(table.gm, "combat start")
    return table
