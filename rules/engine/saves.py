"""A campaign as JSON, and back from any version that was ever stored."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from rules.catalog import RULESETS
from rules.core.campaign import STATE_VERSION, Campaign
from rules.core.ruleset import Ruleset

# By version: edits the shared part of a stored campaign into the shape of the next version.
UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {}

_CURRENT = re.compile(rb'\{"version":%d,"ruleset":"([a-z-]+)"' % STATE_VERSION)


class NewerFormat(ValueError):
    """A later release wrote this."""


@cache
def shape(rules: Ruleset[Any]) -> type[Campaign[Any]]:
    return Campaign.__class_getitem__(rules.world)  # type: ignore[return-value]


def dump(campaign: Campaign[Any]) -> bytes:
    return campaign.__pydantic_serializer__.to_json(campaign)


def load(stored: bytes) -> Campaign[Any]:
    """Read what `dump` wrote, in this release or an earlier one. Raise ValueError for anything else."""
    if (current := _CURRENT.match(stored)) and (rules := RULESETS.get(current[1].decode())):
        return shape(rules).model_validate_json(stored)
    data = json.loads(stored)
    if not isinstance(data, dict) or type(version := data.get("version")) is not int or version < 1:
        raise ValueError("not a campaign")
    if version > STATE_VERSION:
        raise NewerFormat(f"state version {version}")
    if (rules := RULESETS.get(str(data.get("ruleset")))) is None:
        raise ValueError(f"unknown ruleset {data.get('ruleset')!r}")
    for step in range(version, STATE_VERSION):
        if upgrade := UPGRADES.get(step):
            upgrade(data)
        if upgrade := rules.upgrades.get(step):
            upgrade(data["world"])
    return shape(rules).model_validate_json(json.dumps(data | {"version": STATE_VERSION}))
