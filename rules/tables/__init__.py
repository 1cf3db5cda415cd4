"""Encounter tables: how to roll on one, and the old-school set that several games share."""

from rules.tables.rolling import DEPTH, roll_on

__all__ = ["DEPTH", "roll_on"]
