import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from frames import InputError
from frames.domain.files import locked, parse_yaml, replace_file
from frames.domain.yaml_writing import flow


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("entities: {price: 1,200}", "'1,200' is cut at its comma"),
        ("entities: {price: 1,200 }", "'1,200' is cut at its comma"),
        ("é: {price: 9,50, city: Goa}", "'9,50' is cut"),
        ("a: {city: Paris, France}", "'Paris, France' is cut"),
        ("a: {<<: {user: yes, please}}", "'yes, please' is cut"),
        ("a: {price:900}", "Put a space after its colon"),
        ("price: [900, 1,200]", "1,200 is cut"),
        ("price: [15,00,000]", "15,00,000 is cut"),
    ],
)
def test_a_value_cut_at_a_comma_is_refused(text, cause):
    with pytest.raises(InputError, match=f"x.yml, line 2.*{cause}"):
        parse_yaml(f"\ufeff# 😀\n{text}".encode(), "x.yml")


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("{a: 1, b: , c:\n}", {"a": 1, "b": None, "c": None}),
        ("{a, b}", {"a": None, "b": None}),
        ('{a: "1,200"}', {"a": "1,200"}),
        ("a: 1,200", {"a": "1,200"}),
        ("[600,750,900]", [600, 750, 900]),
        ("[1, 200, 0]", [1, 200, 0]),
    ],
)
def test_commas_that_mean_what_they_say_are_read(text, data):
    assert parse_yaml(text, "x.yml") == data


@pytest.mark.parametrize("text", ["a: !!int x", "a: !!float", "a: !!map [{b: 1}]"])
def test_a_value_that_does_not_fit_its_tag_is_refused(text):
    with pytest.raises(InputError, match="Remove the tag"):
        parse_yaml(text, "x.yml")


def test_a_long_key_reads_back():
    value = {"k" * 1100: 1}
    assert parse_yaml(flow(value), "x") == value


def test_yaml_is_read_without_libyaml():
    code = (
        "import sys; sys.modules['yaml._yaml'] = None\n"
        "import yaml; assert not yaml.__with_libyaml__\n"
        "from frames.domain.files import parse_yaml\n"
        "print(parse_yaml(b'a: {b: no, c: }', 'x')); parse_yaml(b'{a: 1,200}', 'x')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "{'a': {'b': 'no', 'c': None}}\n" and "is cut at its comma" in done.stderr


def test_writers_that_hold_the_lock_lose_nothing_and_leave_nothing_behind(tmp_path):
    (path := tmp_path / "lines.txt").touch()

    def add(number):
        with locked(path):
            replace_file(path, path.read_bytes() + b"%d\n" % number)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(12)))
    assert sorted(map(int, path.read_text().split())) == list(range(12))
    assert list(tmp_path.iterdir()) == [path]
