"""The learned policy's model, and its file: versioned JSON that holds names and numbers, and no code."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frames import Example, InputError
from frames.toolkit import brief, read_json, replace_file

from .ranker import Ranker
from .text.ranker import TextRanker

FORMAT = "frames-learned-policy"
VERSION = 2
MIN_EXAMPLES = 100


class Model(NamedTuple):
    """A part is missing if there were too few examples for it."""

    by_intent: Ranker | None
    from_text: TextRanker | None


def fit_model(examples: Sequence[Example], seed: int) -> tuple[Model, list[str]]:
    """The model, and a warning for any part that had too few examples."""
    from .fitting import fit_ranker
    from .text.fitting import fit_text_ranker

    by_intent = [each for each in examples if not each.request.intent.policy_decides]
    from_text = [each for each in examples if each.request.intent.policy_decides]
    if max(len(by_intent), len(from_text)) < MIN_EXAMPLES:
        counts = f"{len(from_text)} with policy_decides and {len(by_intent)} without" if from_text else len(examples)
        raise InputError(
            f"Too little data: the learned policy needs at least {MIN_EXAMPLES} examples, and there are {counts}. "
            "Record more conversations with an 'expect' on each user turn, add some from `frames simulate`, or keep "
            "to the rules."
        )
    model = Model(
        fit_ranker(by_intent) if len(by_intent) >= MIN_EXAMPLES else None,
        fit_text_ranker(from_text, seed) if len(from_text) >= MIN_EXAMPLES else None,
    )
    return model, [
        f"Intents {sort} policy_decides are left to the rules: they have {len(some)} examples, and need {MIN_EXAMPLES}."
        for sort, some in (("with", from_text), ("without", by_intent))
        if 0 < len(some) < MIN_EXAMPLES
    ]


def write_model(model: Model, path: Path) -> None:
    parts = {name: part and part.to_data() for name, part in model._asdict().items()}
    text = json.dumps({"format": FORMAT, "version": VERSION, **parts}, separators=(",", ":"))
    replace_file(path, f"{text}\n".encode())


def read_model(path: Path) -> Model:
    data = read_json(path)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(f"{path}: is not a model of the learned policy. Make one with `frames train`.")
    if data.get("version") not in range(1, VERSION + 1):
        raise InputError(
            f"{path}: has version {brief(data.get('version'))}, and this release reads up to {VERSION}. "
            "Upgrade frames-for-rasa."
        )
    if data["version"] == 1:
        data = {"by_intent": {**data, "overrules": []}, "from_text": None}
    try:
        by_intent, from_text = data["by_intent"], data["from_text"]
        if by_intent is None and from_text is None:
            raise ValueError("it has no ranker")
        return Model(
            None if by_intent is None else Ranker.from_data(by_intent),
            None if from_text is None else TextRanker.from_data(from_text),
        )
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError) as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{path}: the model is damaged ({problem}). Make it again with `frames train`.") from None
