import pytest

from tests.support.discord_table import open_table


@pytest.fixture
async def table(tmp_path):
    """The real bot in a simulated Discord, with no campaign yet."""
    async with open_table(tmp_path / "weathergage.db") as opened:
        yield opened
