"""The engine's step, side by side with an earlier commit's in one process.

python benchmarks/beside_release.py 25135ff
"""

import importlib
import logging
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import machine, medians

_OURS = ("frames", "frame_policies", "workload")


def steps(count):
    """For each message, a function that takes the step with the library that is first on the path."""
    for name in [name for name in sys.modules if name.partition(".")[0] in _OURS]:
        del sys.modules[name]
    workload = importlib.import_module("workload")
    policy = importlib.import_module("frame_policies.rules").RuleBasedFramePolicy()
    tracker = importlib.import_module("frames").FrameTracker.from_domain(workload.DOMAIN, policy)
    store = workload.store_with(tracker, count)
    found = {name: lambda each=each: tracker.step(store, each) for name, each in workload.messages(count).items()}
    for step in found.values():
        step()  # while its lazy imports still find their own package
    return found


def unpacked(commit, folder):
    root = Path(__file__).parents[1]
    archive = subprocess.run(
        ["git", "archive", commit, "frames", "policies"], cwd=root, capture_output=True, check=True
    )
    subprocess.run(["tar", "x", "-C", folder], input=archive.stdout, check=True)
    Path(folder, "policies").rename(Path(folder, "frame_policies"))
    return folder


def main(commit):
    logging.getLogger("frames").setLevel(logging.ERROR)
    print(machine())
    now = {count: steps(count) for count in (10, 100)}
    with tempfile.TemporaryDirectory() as folder:
        sys.path.insert(0, unpacked(commit, folder))
        then = {count: steps(count) for count in now}
    print(f"{'frames':>6}  {'message':28}{'now ms':>9}{commit:>9}{'ratio':>7}")
    for count in now:
        rows = {name: medians(step, then[count][name]) for name, step in now[count].items()}
        rows["mean of these"] = [sum(column) / len(rows) for column in zip(*rows.values())]
        for name, (ours, theirs) in rows.items():
            print(f"{count:6}  {name:28}{ours:9.3f}{theirs:9.3f}{ours / theirs:7.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
