"""`frames export`."""

from __future__ import annotations

from pathlib import Path

import click

from ...domain.parser import load_settings
from ...domain.yaml_writing import dump_yaml
from ...model.errors import InputError
from ...rasa.stock import filled_by_entities, load_stock_domain, stock_rules
from ..terminal import printable

_HEADER = "# Written by `frames export`. Edit the domain that it came from, and export again.\n"


@click.command("export")
@click.argument("domain", type=click.Path(path_type=Path), default="domain.yml")
@click.option("--out", type=click.Path(path_type=Path), default="exported", show_default=True, metavar="DIR")
def command(domain: Path, out: Path) -> None:
    """Write DOMAIN and our rules as plain Rasa files, to train where frames is not installed."""
    stock = load_stock_domain(domain)
    if out.resolve().is_relative_to(domain.resolve()):
        raise InputError(f"{out}: lies inside the domain, where it would be read as part of it. Choose another --out.")
    files = {out / "domain.yml": stock, out / "rules.yml": stock_rules(stock)}
    for path in files:
        if path.exists() and not path.read_bytes().startswith(_HEADER.strip().encode()):
            raise InputError(f"{path}: exists, and is not an earlier export. Choose another --out.")
    out.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        path.write_text(_HEADER + dump_yaml(content, flow=None), encoding="utf-8")
        click.echo(f"Wrote {path}")
    influential = [
        name
        for name in filled_by_entities(load_settings(domain))
        if stock["slots"][name].get("influence_conversation", stock["slots"][name]["type"] != "any")
    ]
    if influential:
        names = printable(", ".join(influential))
        click.echo(f"Note: a story's entities do not set frame slots. Write slot_was_set for {names}.", err=True)
    click.echo("Train with no FramesImporter in config.yml, and with RulePolicy among its policies:")
    click.echo(f"  rasa train --domain {out / 'domain.yml'} --data data {out / 'rules.yml'}")
