"""How long `import frames` and `frames --help` take, and how `frames track` grows with its file.

python benchmarks/startup.py
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import machine, medians
from workload import DOMAIN, trip

IMPORT = "import time; start = time.perf_counter(); import frames; print(time.perf_counter() - start)"
FRAMES = str(Path(sys.executable).with_name("frames"))


def track(folder, turns):
    """The CPU seconds and the peak memory in MB of `frames track --json` on one conversation."""
    path = folder / "conversation.yml"
    lines = [f"  - {json.dumps({'user': 'x', 'intent': 'inform', 'entities': trip(n % 10)})}" for n in range(turns)]
    path.write_text("\n".join(["domain: domain.yml", "conversations:", "- name: long", "  turns:", *lines]))
    process = subprocess.Popen([FRAMES, "track", path, "--json"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    print(machine())
    imports = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(15)]
    print(f"import frames: {statistics.median(imports) * 1000:.0f} ms")
    helped, bare = medians(
        lambda: subprocess.check_output([FRAMES, "--help"]),
        lambda: subprocess.check_output([sys.executable, "-c", "pass"]),
        rounds=15,
    )
    print(f"frames --help: {helped:.0f} ms, of which Python's own start is {bare:.0f} ms")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "domain.yml").write_text(json.dumps(DOMAIN))
        runs = [(track(folder, 2_000), track(folder, 20_000)) for _ in range(3)]
    short, long = ([statistics.median(figure) for figure in zip(*size)] for size in zip(*runs))
    for what, unit, a, b in zip(("time", "memory"), ("s", "MB"), short, long):
        print(f"frames track, 2,000 and 20,000 turns, {what}: {a:.1f} and {b:.1f} {unit}, ratio {b / a:.1f}")


if __name__ == "__main__":
    main()
