"""Life between fights: sailing, stores, plunder, port and encounters."""

from rules.voyage import chart, encounters, hold, lookout, places, plunder, port, sailing, works

MOVES = (
    chart.moves
    | encounters.moves
    | hold.moves
    | lookout.moves
    | places.moves
    | plunder.moves
    | port.moves
    | sailing.moves
    | works.moves
)
