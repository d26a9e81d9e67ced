"""What the peers' scripts share."""

import json
import sys
import time
from collections.abc import Callable, Iterable
from statistics import median
from typing import Any, TypeVar

Item = TypeVar("Item")


def median_ms(work: Callable[[Item], object], items: Iterable[Item]) -> float:
    times = []
    for item in items:
        start = time.perf_counter()
        work(item)
        times.append((time.perf_counter() - start) * 1000)
    return median(times)


def serve(measure: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    """Takes the task from the command line, and prints the result before the interpreter's slow exit."""
    print(json.dumps(measure(json.loads(sys.argv[1]))), flush=True)
