"""Weathergage's rules, pure: no files, clock, Discord or global random.

The names in `__all__` are public and keep working. Everything beneath them is internal.
"""

from rules.core.request import Actor, Request
from rules.dice import Dice
from rules.engine import Outcome, apply, dump, load, new_campaign
from rules.words import Refusal

__all__ = ["Actor", "Dice", "Outcome", "Refusal", "Request", "apply", "dump", "load", "new_campaign"]
