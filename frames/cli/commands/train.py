"""`frames train`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from ...engine.request import Example
from ...evaluation.conversations.examples import Trainable, examples_of, fit
from ...evaluation.conversations.suite import find_cases
from ...evaluation.corpus.dialogues import read_corpus
from ...evaluation.corpus.protocol import Benchmark
from ...model.errors import InputError, PolicyError
from ...registry import load_policy
from ..options import FILE, PATH
from ..terminal import counted, say


@click.command("train")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=PATH)
@click.option("--policy", metavar="P", default="learned", show_default=True, help="learned, phrases or module:Class.")
@click.option("--out", required=True, type=FILE, help="The file to save the model in.")
@click.option("--from-text", is_flag=True, help="Learn from the text of the corpus's turns, without their acts.")
def command(sources: tuple[Path, ...], policy: str, out: Path, from_text: bool) -> None:
    """Fit a policy, and save it for a bot to load.

    A SOURCE is a conversation file, a folder of them, or the Frames corpus's frames.json.
    """
    trained = load_policy(policy)
    if not isinstance(trained, Trainable):
        raise PolicyError(f"The policy '{policy}' cannot be trained: it needs the methods fit and save. Try learned.")
    examples = list(_examples(sources, out, trained, from_text))
    if not examples:
        raise InputError("Too little data: no user turn has an 'expect' that says which frame was meant. Add some.")
    fit(trained, examples)
    trained.save(out)
    name = policy.partition("=")[0]
    if summary := getattr(trained, "summary", None):  # such a policy may learn nothing from most examples
        say("\n".join([f"Read {counted(len(examples), 'example')}.", *summary(), f"Saved {name} as {out}."]))
    else:
        say(f"Fitted {name} on {counted(len(examples), 'example')}, and saved it as {out}.")
    for warning in getattr(trained, "warnings", ()):
        say(warning, err=True)
    say(f"Try it with --policy {name}={out}, or name it in frames.yml, relative to that file:")
    say(f"  policy: {name}\n  policy_options: {{model: {out.name}}}")


def _examples(sources: Sequence[Path], out: Path, policy: Any, from_text: bool) -> Iterator[Example]:
    corpora = [path for path in dict.fromkeys(sources) if path.suffix.lower() in (".json", ".zip")]
    if from_text and not corpora:
        raise click.UsageError(
            "--from-text is for the corpus's frames.json. In a bot, set policy_decides on the intents, and train "
            "without it."
        )
    others = [path for path in sources if path not in corpora]
    files = {case.source.path: case.source for case in find_cases(others, policy="rules")} if others else {}
    if any(out.resolve() == path.resolve() for path in (*corpora, *files, *(each.domain for each in files.values()))):
        raise InputError(f"{out}: is part of the training data. Give --out another file.")
    for path in corpora:
        yield from Benchmark(read_corpus(path), from_text=from_text).examples_for_a_bot(policy)
    for source in files.values():
        yield from examples_of(source)
