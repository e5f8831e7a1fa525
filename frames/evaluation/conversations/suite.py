"""Conversation files as a set of tests, for `frames test` and for pytest."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from attrs import frozen

from ...domain.files import read_yaml
from ...domain.yaml_writing import flow
from ...engine.policy import FramePolicy
from ...model.errors import InputError, suggest
from ...model.settings import Settings
from ...tracker import FrameTracker
from .checking import ConversationResult, TurnResult, check_conversation, holds
from .misspellings import misspellings, slot_problems
from .reading import Conversation, ConversationFile, UserTurn, is_conversation_file, parse_file, read_conversations
from .repair import Values, value_keys


@frozen
class Case:
    source: ConversationFile
    conversation: Conversation
    tracker: FrameTracker

    def check(self) -> ConversationResult:
        return check_conversation(self.tracker, self.conversation)


def find_cases(paths: Sequence[Path], tags: Sequence[str] = (), policy: FramePolicy | str | None = None) -> list[Case]:
    """The conversations in the files and folders; with `tags`, those that have any of them."""
    sources = list({source.path.resolve(): source for path in paths for source in _files(path)}.values())
    everything = [(source, conversation) for source in sources for conversation in source.conversations]
    if not everything:
        raise InputError(f"{', '.join(map(str, paths))}: no conversation was found. Name a conversation file.")
    chosen = [(source, each) for source, each in everything if not tags or set(tags) & set(each.tags)]
    if not chosen:
        known = sorted({tag for _, each in everything for tag in each.tags})
        raise InputError(f"No conversation has the tag {' or '.join(map(repr, tags))}. {suggest(tags[0], known)}")
    domains = dict.fromkeys(source.domain for source, _ in chosen)
    trackers = {domain: FrameTracker.from_domain(domain, policy) for domain in domains}
    return [Case(source, conversation, trackers[source.domain]) for source, conversation in chosen]


def _files(path: Path) -> Iterator[ConversationFile]:
    if not path.is_dir():
        yield read_conversations(path)
        return
    for file in sorted(path.rglob("*")):
        is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if file.suffix.lower() in (".yml", ".yaml") and file.is_file() and not is_hidden:
            data = read_yaml(file)
            if is_conversation_file(data):  # domains and Rasa's own test stories may lie here too
                yield parse_file(data, file)


def failure_lines(result: ConversationResult, settings: Settings) -> Iterator[str]:
    """Each failed turn with its place, its repair, and a diff: `-` is expected and `+` is observed."""
    for failure in result.failures:
        turn = failure.turn
        said = f"{turn.message.text} ({turn.message.intent or 'no intent'})" if isinstance(turn, UserTurn) else "bot"
        yield f"turn {failure.number}: {said}"
        yield from (f"  {line}" for line in _details(failure, settings))


def _details(failure: TurnResult, settings: Settings) -> Iterator[str]:
    if failure.turn.place:
        yield f"at {failure.turn.place}"
    yield f"repair (cost {failure.repair_cost}): {failure.repair}"
    for difference in failure.differences:
        if difference.key == "frames":
            yield "  frames:"
            yield from _frame_diff(difference.expected, difference.observed)
        elif difference.key == "collections":
            for name, lines in difference.expected.items():
                if not holds("meant", lines, difference.observed[name]):
                    yield from (f"- {name}: {flow(lines)}", f"+ {name}: {flow(difference.observed[name])}")
        else:
            yield f"- {difference.key}: {flow(difference.expected)}"
            yield f"+ {difference.key}: {flow(difference.observed)}"
    if not failure.repair_cost and any(each.key in ("frames", "collections") for each in failure.differences):
        yield "note: only the order of the frames differs."
    yield from (f"note: {problem}" for problem in slot_problems(failure.turn.expect, settings))
    if failure.step.refusal:
        yield f"note: the message was refused. {failure.step.refusal.text}"


def _frame_diff(expected: Sequence[Values], observed: Sequence[Values]) -> Iterator[str]:
    keys = [[frozenset(value_keys(frame).items()) for frame in side] for side in (expected, observed)]
    for change, first, last, start, end in SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_opcodes():
        if change != "equal":
            yield from (f"-   {idx}: {flow(expected[idx])}" for idx in range(first, last))
            yield from (f"+   {idx}: {flow(observed[idx])}" for idx in range(start, end))


def conversation_tests(
    *paths: str | Path, tags: str | Iterable[str] = (), policy: FramePolicy | str | None = None
) -> Callable[[Case], None]:
    """A pytest test for each conversation in these files and folders. Give it a name that starts with `test`:

    test_conversations = conversation_tests("tests/conversations")
    """
    import pytest

    cases = find_cases([Path(path) for path in paths], [tags] if isinstance(tags, str) else list(tags), policy)

    def test(case: Case) -> None:
        for warning in misspellings([case.conversation], case.tracker.settings):
            warnings.warn(warning, stacklevel=1)
        if not (result := case.check()).passed:
            pytest.fail("\n".join(failure_lines(result, case.tracker.settings)), pytrace=False)

    names = [f"{case.source.path.stem}: {case.conversation.name}" for case in cases]
    return pytest.mark.parametrize("case", cases, ids=names)(test)
