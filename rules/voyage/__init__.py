"""Life between fights: sailing, stores, plunder, port and encounters."""

from rules.core.moves import Moves

MOVES = Moves()
