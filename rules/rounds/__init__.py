"""The procedure of a battle played by post, the same under every ruleset.

The names exported here are what a ruleset calls as its rounds unfold.
"""

from rules.rounds import battle, boarding, clock, fates, morale, orders, panel
from rules.rounds.autopilot import order_failed
from rules.rounds.board import token
from rules.rounds.boarding import begin_boarding
from rules.rounds.fates import escape, sink, strike
from rules.rounds.morale import occasion

__all__ = ["MOVES", "begin_boarding", "escape", "occasion", "order_failed", "sink", "strike", "token"]

MOVES = battle.moves | boarding.moves | clock.moves | fates.moves | morale.moves | orders.moves | panel.moves
