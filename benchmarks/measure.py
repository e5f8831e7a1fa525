"""Timing, for all the benchmarks."""

import os
import platform
import statistics
import time


def machine():
    return f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def medians(*functions, rounds=400):
    """Each function's median time in ms. They take turns, so that a busy moment slows them alike."""
    times = [[] for _ in functions]
    for _ in range(rounds):
        for function, record in zip(functions, times):
            start = time.perf_counter()
            function()
            record.append(time.perf_counter() - start)
    return [statistics.median(record) * 1000 for record in times]
