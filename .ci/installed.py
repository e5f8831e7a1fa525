"""Checks an installed copy from outside the checkout: it holds every file, and the demo runs."""

import importlib
import subprocess
import sys
from pathlib import Path

checkout = Path(sys.argv[1])
for package, folder in {"frames": "frames", "frame_policies": "policies", "frame_examples": "examples"}.items():
    installed = Path(importlib.import_module(package).__file__).parent
    assert not installed.is_relative_to(checkout), installed
    files = subprocess.check_output(["git", "ls-files"], cwd=checkout / folder, text=True).splitlines()
    missing = [name for name in files if not (installed / name).exists()]
    assert not missing, f"setup.cfg leaves these out of {package}: {missing}"

frames = Path(sys.executable).with_name("frames")
chat = subprocess.check_output([frames, "demo"], input="a holiday in Goa\nthe second one\n", text=True)
assert "*2" in chat, chat
subprocess.check_call([frames, "init", "bot"], stdout=subprocess.DEVNULL)
subprocess.check_call([frames, "check", "bot/domain.yml"], stdout=subprocess.DEVNULL)
print("The installed copy is whole, and runs the demo.")
