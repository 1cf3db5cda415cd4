"""The numbers of the shared procedure."""

from rules.core.model import Frozen, load_data


class ClockRules(Frozen):
    shortest_minutes: int
    longest_days: int
    reminder_share: float
    grace_minutes: int
    longest_quiet_hours: int


class RunRules(Frozen):
    most_rounds: int
    most_approach: int
    thresholds: tuple[float, ...]


class BoardingRules(Frozen):
    dice: str
    step_percent: int
    most_bonus: int
    losses: str


class MutinyRules(Frozen):
    deserters: str


class Numbers(Frozen):
    clock: ClockRules
    runs: RunRules
    condition: dict[str, float]
    boarding: BoardingRules
    mutiny: MutinyRules


NUMBERS = load_data("rules.rounds", "rounds", Numbers)
