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


async def test_a_burst_that_never_ends_does_not_stop_work():
    priority = AckPriority()
    with burst(priority):
        assert await priority.give_way() is None


@pytest.mark.parametrize("way", [Workers.run, Workers.run_drawing])
async def test_a_queue_of_jobs_waits_for_a_burst_once_and_not_once_each(way, monkeypatch):
    workers, deadlines, timeout_at = Workers(), [], asyncio.timeout_at
    monkeypatch.setattr(asyncio, "timeout_at", lambda when: deadlines.append(when) or timeout_at(when))
    with burst(workers.priority):
        jobs = [asyncio.create_task(way(workers, dict)) for _ in range(3)]
        await asyncio.sleep(0)
        all_queued = asyncio.get_running_loop().time()
        await asyncio.gather(*jobs)
    assert [deadline <= all_queued + 0.5 for deadline in deadlines] == [True] * 3
