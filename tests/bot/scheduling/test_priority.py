import asyncio
import threading
from contextlib import ExitStack, contextmanager

import pytest

from bot.scheduling.priority import AckPriority
from bot.service.workers import Workers


@contextmanager
def burst(priority, unacknowledged=20):
    with ExitStack() as interactions:
        for _ in range(unacknowledged):
            interactions.enter_context(priority.acknowledging())
        yield


@pytest.mark.parametrize(
    ("unacknowledged", "order"), [(1, ["work", "acknowledged"]), (20, ["acknowledged", "work"])]
)
async def test_work_waits_for_a_burst_of_acknowledgements_but_not_for_one(unacknowledged, order):
    priority, done = AckPriority(), []

    async def work():
        await priority.give_way()
        done.append("work")

    with burst(priority, unacknowledged):
        working = asyncio.create_task(work())
        await asyncio.sleep(0)
    done.append("acknowledged")
    await working
    assert done == order


@pytest.mark.parametrize("way", [Workers.run, Workers.run_drawing])
async def test_a_job_that_was_queued_before_a_burst_starts_after_it(way):
    workers, done, first_may_end = Workers(), [], threading.Event()
    first = asyncio.create_task(way(workers, first_may_end.wait))
    second = asyncio.create_task(way(workers, lambda: done.append("work")))
    await asyncio.sleep(0)
    with burst(workers.priority):
        first_may_end.set()
        await first
        await asyncio.wait([second], timeout=0.05)
        done.append("acknowledged")
    await second
    assert done == ["acknowledged", "work"]


async def test_a_burst_that_never_ends_holds_work_back_only_once(monkeypatch):
    priority = AckPriority()
    monkeypatch.setattr("bot.scheduling.priority._LONGEST_WAIT", 0.01)
    with burst(priority):
        await priority.give_way()
        monkeypatch.setattr("bot.scheduling.priority._LONGEST_WAIT", 3600)
        with burst(priority):
            done, _ = await asyncio.wait([asyncio.create_task(priority.give_way())], timeout=30)
    assert done
