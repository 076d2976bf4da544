"""Work on every core, for as long as there is time."""

from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool, TimeoutError
from time import monotonic
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")


def within(
    minutes: float, work: Callable[[Job], Done], jobs: Iterable[Job], processes: int | None
) -> Iterator[Done]:
    """In the order of the jobs, so that stopping does not favour the quick ones."""
    deadline = monotonic() + 60 * minutes
    with Pool(processes) as pool:
        results = pool.imap(work, jobs)
        while (left := deadline - monotonic()) > 0:
            try:
                yield results.next(left)
            except (StopIteration, TimeoutError):
                return
