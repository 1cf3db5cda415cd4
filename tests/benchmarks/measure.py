"""Time two things side by side, and report one against the other."""

import inspect
import statistics
import time
from dataclasses import dataclass


@dataclass
class Result:
    measure: str
    ours: float
    baseline: float
    unit: str
    most: float  # the highest ratio of ours to the baseline that meets the target

    @property
    def met(self):
        return self.ours <= self.baseline * self.most

    def __str__(self):
        ratio, verdict = self.ours / self.baseline, "met" if self.met else "MISSED"
        figures = (
            f"{self.ours:,.1f} {self.unit} | {self.baseline:,.1f} {self.unit} | {ratio:.2f} | {self.most:.2f}"
        )
        return f"| {self.measure} | {figures} | {verdict} |"


async def side_by_side(*contenders, turns, calls=1):
    """Return each contender's median microseconds a call. They take turns, so that noise falls on all."""
    samples = [[] for _ in contenders]
    for _ in range(turns):
        for contender, times in zip(contenders, samples, strict=True):
            waits = inspect.iscoroutinefunction(contender)
            start = time.perf_counter()
            for _ in range(calls):
                await contender() if waits else contender()
            times.append((time.perf_counter() - start) / calls * 1e6)
    return [statistics.median(times) for times in samples]
