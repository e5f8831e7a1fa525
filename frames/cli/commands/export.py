"""`frames export`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click
import yaml

from ...domain.files import Loader, replace_file
from ...domain.parser import load_settings
from ...domain.reader import domain_text, yaml_files
from ...domain.yaml_writing import Dumper
from ...model.errors import InputError
from ...rasa.stock import load_stock_domain, stock_rules

_HEADER = "# Written by `frames export`. Edit the domain that it came from, and export again.\n"


@click.command("export")
@click.argument("domain", type=click.Path(path_type=Path), default="domain.yml")
@click.option("--out", type=click.Path(path_type=Path), default="exported", show_default=True, metavar="DIR")
@click.option(
    "--data",
    type=click.Path(path_type=Path, exists=True),
    multiple=True,
    help="A file or folder of NLU examples, in place of data/ beside the domain.",
)
def command(domain: Path, out: Path, data: tuple[Path, ...]) -> None:
    """Write DOMAIN and our rules as plain Rasa files, to train where frames is not installed."""
    stock = load_stock_domain(domain, data)
    if out.resolve().is_relative_to(domain.resolve()):
        raise InputError(f"{out}: lies inside the domain, where it would be read as part of it. Choose another --out.")
    files = {out / "domain.yml": stock, out / "rules.yml": stock_rules(stock)}
    for path in files:
        if path.exists() and not path.read_bytes().startswith(_HEADER.strip().encode()):
            raise InputError(f"{path}: exists, and is not an earlier export. Choose another --out.")
    settings, variables = load_settings(domain), _with_variables(domain)
    for name, slot in settings.frame_slots.items():
        if str(slot.initial_value) in variables:
            raise InputError(f"{domain}: an export cannot fill in the initial value of '{name}'. Write it out.")
    texts = {path: _HEADER + _as_yaml(content, variables) for path, content in files.items()}
    for path, text in texts.items():
        replace_file(path, text.encode())
        click.echo(f"Wrote {path}")
    if settings.runs_in == "rasa":
        click.echo("Note: an exported bot runs frames on its action server, which must import frames.rasa.", err=True)
    click.echo("Train with no FramesImporter in config.yml, and with RulePolicy among its policies:")
    click.echo(f"  rasa train --domain {out / 'domain.yml'} --data data {out / 'rules.yml'}")


def _with_variables(domain: Path) -> set[str]:
    """The texts in which Rasa replaces `${NAME}` by an environment variable: those that have no quotes."""
    files = yaml_files(domain) if domain.is_dir() else [domain]
    tokens = (token for file in files for token in yaml.scan(domain_text(file), Loader))
    return {t.value for t in tokens if isinstance(t, yaml.ScalarToken) and t.plain and "${" in t.value}


def _as_yaml(content: Any, variables: set[str]) -> str:
    """A price such as "${price}" keeps its quotes, and a variable stays without."""

    class KeepingQuotes(Dumper):
        def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
            return super().represent_scalar(tag, value, "'" if "${" in value and value not in variables else style)

    return str(yaml.dump(content, Dumper=KeepingQuotes, allow_unicode=True, sort_keys=False, width=110))
