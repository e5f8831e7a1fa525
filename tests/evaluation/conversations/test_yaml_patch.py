import random
import re
from pathlib import Path

import pytest
import yaml

from frames.domain.files import parse_yaml
from frames.evaluation.conversations.yaml_patch import patched


def patch(text, new):
    return patched(Path("x.yml"), text.encode(), parse_yaml(text, "old"), parse_yaml(new, "new")).decode()


@pytest.mark.parametrize(
    ("before", "new", "after"),
    [
        ("é: '😀#'  # c\nb: 1 # d\n", "{é: '😀#', b: 2}", "é: '😀#'  # c\nb: 2 # d\n"),
        ("a: {x: 1,  y: 2, z: 3}", "a: {y: 2, w: 4}", "a: {y: 2, w: 4}"),
        ("a: [1, 2,]", "a: [0, 1]", "a: [0, 1,]"),
        ("a:\nb: 1\n", "{a: [1], b: 1}", "a: [1]\nb: 1\n"),
        ("a:\n- 1\n- 2\nb: 1\n", "{a: [], b: 1}", "a: []\nb: 1\n"),
        ("a:  # c\n- 1\nb: 1\n", "{a: [], b: 1}", "a:  # c\n  []\nb: 1\n"),
        ("a:\n  - 1  # one\n  - 2  # two\n  - 3\n", "a: [1, 3]", "a:\n  - 1  # one\n  # two\n  - 3\n"),
        ("a:\r\n  - 1  # one\r\n", "a: [0, 1, 2]", "a:\r\n  - 0\r\n  - 1  # one\r\n  - 2\r\n"),
        ("a:\r\n- 1  # one\n- 2\n", "a: [1]", "a:\r\n- 1  # one\n"),
        ("- x: 1\n  y: 2\n  z: 3\n", "[{x: 1}]", "- x: 1\n"),
        ("a: [\n  1,  # one, two\n  2\n]", "a: [1, 2, 3, 4]", "a: [\n  1,  # one, two\n  2,\n  3,\n  4\n]"),
        ("a: &e {x: 1}\nb: *e\n", "{a: {x: 2}, b: {x: 2}}", "a: &e {x: 2}\nb: *e\n"),
        ("a: &e {x: 1}\nb: *e\n", "{a: {x: 2}, b: {x: 1}}", "a: &e {x: 2}\nb: {x: 1}\n"),
        (
            "a: &e {x: 1, y: 1}\nb: *e\n",
            "{a: {x: 1, y: 1}, b: {x: 1, y: 2}}",
            "a: &e {x: 1, y: 1}\nb: {<<: *e, y: 2}\n",
        ),
        ("a: &e {x: 1}\nb: {<<: *e}\n", "{a: {x: 2}, b: {x: 1}}", "a: &e {x: 2}\nb: {<<: *e, x: 1}\n"),
        ("a: [0, &e {x: 1}]\nb: {<<: *e}\n", "{a: [0], b: {x: 1}}", "a: [0]\nb: {x: 1}\n"),
    ],
)
def test_only_what_changes_is_touched(before, new, after):
    assert patch(before, new) == after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_encoding_and_its_mark_stay(encoding):
    after = patched(Path("x.yml"), "é: 1\r\n".encode(encoding), {"é": 1}, {"é": 2, "ü": 3})
    assert after == "é: 2\r\nü: 3\r\n".encode(encoding)


def random_value(rng, pool, depth=0):
    if pool and rng.random() < 0.15:
        return rng.choice(pool)  # dumped as an alias
    if depth > 2 or (depth and rng.random() < 0.35):
        return rng.choice([0, 1, True, "Goa", "é😀", "a, b", "x #y", "-"])
    parts = [random_value(rng, pool, depth + 1) for _ in range(rng.randint(not depth, 4))]
    pool.append(parts if depth and rng.random() < 0.5 else dict(zip(rng.sample("abcde", 4), parts)))
    return pool[-1]


def changed(rng, value, top=False):
    if not top and rng.random() < 0.15:
        return random_value(rng, [], 2)
    if isinstance(value, dict):
        kept = {name: changed(rng, each) for name, each in value.items() if top or rng.random() < 0.8}
        return {**kept, "new": 1} if rng.random() < 0.2 else kept
    if isinstance(value, list):
        kept = [changed(rng, each) for each in value if rng.random() < 0.8]
        if rng.random() < 0.3:
            kept.insert(rng.randint(0, len(kept)), {"new": 1})
        return kept
    return value


def test_any_change_in_any_layout_keeps_every_comment_and_line_end():
    rng = random.Random(3)
    for _ in range(400):
        old = random_value(rng, [])
        style = rng.choice([False, None, True])
        lines = yaml.dump(old, default_flow_style=style, allow_unicode=True, canonical=False, width=200).splitlines()
        if style:
            lines = re.sub(r"(?<=[\]}]), ", ",\n  ", " ".join(lines)).splitlines()
        notes = ["", "", "  # note {}, - [", "\n# note {}, - ["]
        newline = rng.choice(["\n", "\r\n"])
        text = "".join(f"{line}{rng.choice(notes).format(n)}\n" for n, line in enumerate(lines)).replace("\n", newline)
        new = changed(rng, old, top=True)
        after = patched(Path("x.yml"), text.encode(), old, new).decode()
        assert parse_yaml(after, "after") == new, text
        assert re.findall(r"# note \d+, - \[", after) == re.findall(r"# note \d+, - \[", text), text
        assert "\n" not in after.replace(newline, "")
