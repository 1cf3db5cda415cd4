"""The table's own business: the campaign, its settings, ships, crew, weather and dice."""

from rules.moves import campaign, crew, desk, roll, settings, ships, weather

MOVES = campaign.moves | crew.moves | desk.moves | roll.moves | settings.moves | ships.moves | weather.moves
