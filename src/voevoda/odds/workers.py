"""Work shared between processes, which stop when they are told to or when their parent dies."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.odds.effort import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_JOBS = 61  # as Windows allows
_PROGRESS_INTERVAL = 0.1  # seconds between reports of progress

_task: Callable[[Any], Any]  # set in a worker as it starts


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def parallel_map(
    task: Callable[[Item, Progress], Result], items: Sequence[Item], jobs: int, progress: Progress
) -> list[Result]:
    """The task's result for each item, in order. With one job, no process is started."""
    jobs = min(jobs, len(items), _MOST_JOBS)
    if jobs < 2:
        return [
            task(item, partial(_report_part, progress, done, len(items)))
            for done, item in enumerate(items)
        ]
    stop = multiprocessing.RawValue("b", 0)
    pool = ProcessPoolExecutor(jobs, initializer=_prepare, initargs=(task, stop))
    try:
        futures = [pool.submit(_work, item) for item in items]
        left = set(futures)
        while left:
            done, left = wait(left, _PROGRESS_INTERVAL, FIRST_EXCEPTION)
            for future in done:
                future.result()
            progress(1 - len(left) / len(items))
        return [future.result() for future in futures]
    except BrokenProcessPool:
        raise Refusal(illegal(Msg("odds-fault-worker-died"))) from None
    finally:
        stop.value = 1
        pool.shutdown(cancel_futures=True)


def _report_part(progress: Progress, done: int, parts: int, share: float) -> None:
    progress((done + share) / parts)


class _Stopped(Exception):
    pass


def _prepare(task: Callable[[Any, Progress], Any], stop: Any) -> None:
    global _task

    def check(share: float) -> None:
        if stop.value:
            raise _Stopped

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches all; the parent answers it
    Thread(target=follow_parent, daemon=True).start()
    _task = lambda item: task(item, check)  # noqa: E731


def _work(item: Any) -> Any:
    return _task(item)
