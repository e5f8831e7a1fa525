"""The public API as data. `python tests/public_api.py` prints it, to keep beside the others in tests/formats."""

import importlib
import inspect
import json
import typing

MODULES = (
    "frames",
    "frames.toolkit",
    "frames.rasa",
    "frames.rasa.testing",
    "frames.evaluation",
    "frames.evaluation.training",
    "frame_policies",
)


def parameters(function):
    if typing.get_origin(function):  # a type alias, whose signature depends on the version of Python
        return []
    try:
        given = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [[each.name, each.kind.name, each.default is each.empty] for each in given]


def public_api(modules=MODULES):
    """For each name and each member of a class: its parameters, each with its kind and whether it is required."""
    api = {}
    for module in map(importlib.import_module, modules):
        for name in module.__all__:
            value = getattr(module, name)
            api[f"{module.__name__}.{name}"] = parameters(value)
            ours = [base for base in getattr(value, "__mro__", ()) if base.__module__.startswith("frame")]
            for member in {member for base in ours for member in (*vars(base), *inspect.get_annotations(base))}:
                if not member.startswith("_"):
                    api[f"{module.__name__}.{name}.{member}"] = parameters(getattr(value, member, None))
    return dict(sorted(api.items()))


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(name)}: {json.dumps(each)}" for name, each in public_api().items()) + "\n}")
