"""Writes api.md from the docstrings of the public names: `python docs/api.py`."""

import ast
import importlib
import inspect
import re
import textwrap
from pathlib import Path

PAGE = Path(__file__).with_suffix(".md")
MODULES = (
    "frames",
    "frames.rasa",
    "frames.rasa.testing",
    "frames.evaluation",
    "frames.evaluation.training",
    "frame_policies",
)
# The engine's own bookkeeping: public, but nothing that an action or a policy needs.
LEFT_OUT = {
    *("Decision", "DialogueState", "Origin", "Pending", "Slot", "SlotMapping"),
    *("DefaultsChanged", "FrameOfferedAgain", "FrameRestored", "ReferencesCleared"),
    *("Frame.at", "Frame.peek", "Frame.origin", "Item.wording", "Item.fillers", "Item.words"),
    *("FrameStore.at", "FrameStore.with_dialogue", "FrameStore.with_slots", "FrameStore.holder"),
}
INTRODUCTION = """# API reference

`python docs/api.py` makes this page from the docstrings; `help()` has them in full. It leaves out the engine's
bookkeeping and the names kept for earlier releases. [Policies](policies.md) describes `frames.toolkit`.
"""


def definition(value):
    """Read from the source, which is the same under every version of Python."""
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def summary(node):
    """The first paragraph, less a last sentence that leads in to the next."""
    paragraph = " ".join((ast.get_docstring(node) or "").split("\n\n")[0].split())
    return re.sub(r" [^.]*:$", "", paragraph)


def signature(name, function):
    for argument in ast.walk(function.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    parameters = [each for each in ast.unparse(function.args).split(", ") if each not in ("self", "cls")]
    return f"{name}({', '.join(parameters)})"


def is_method(owner, node):
    """Not a private one, nor a property's setter."""
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) or f"{owner.name}.{node.name}" in LEFT_OUT:
        return False
    return not node.name.startswith("_") and f"@{node.name}.setter" not in ast.unparse(node)


def member(method):
    is_property = any("property" in ast.unparse(each) for each in method.decorator_list)
    name = method.name if is_property else signature(method.name, method)
    return f"`{'await ' * isinstance(method, ast.AsyncFunctionDef)}{name}`"


def members(node):
    """A line for each method that has a docstring, after one that names the fields and the other methods."""
    methods = [each for each in node.body if is_method(node, each)]
    fields = [ast.unparse(each.target) for each in node.body if isinstance(each, ast.AnnAssign)]
    plain = [f"`{name}`" for name in fields if not name.startswith("_")]
    plain += [member(each) for each in methods if not summary(each)]
    if plain:
        yield f"  - {', '.join(plain)}"
    yield from (f"  - {member(each)}: {summary(each)}" for each in methods if summary(each))


def entry(name, node):
    """An action or a policy of ours has the methods of its base class, so they are not listed again."""
    is_class = isinstance(node, ast.ClassDef)
    calls = [each for each in node.body if getattr(each, "name", "") == "__init__"] if is_class else [node]
    yield f"- **`{signature(name, calls[0]) if calls else name}`** {summary(node)}".rstrip()
    if is_class and not re.fullmatch(r"Action(?!Result)\w+|\w+FramePolicy", name):
        yield from members(node)


def is_listed(value):
    is_defined = inspect.isclass(value) or inspect.isfunction(value)
    return is_defined and value.__module__.startswith("frame") and value.__name__ not in LEFT_OUT


def page():
    lines, seen = [INTRODUCTION.rstrip()], set()
    for module in map(importlib.import_module, MODULES):
        lines.append(f"\n## `{module.__name__}`\n")
        for name in sorted(module.__all__):
            if is_listed(value := getattr(module, name)) and value not in seen:
                seen.add(value)
                lines += entry(name, definition(value))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
