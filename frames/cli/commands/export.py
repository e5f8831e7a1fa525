"""`frames export`."""

from __future__ import annotations

from pathlib import Path

import click

from ...domain.files import replace_file
from ...domain.parser import load_settings
from ...domain.project import domain_files, domain_of, frames_files
from ...domain.reader import domain_text
from ...domain.yaml_writing import dump_for_rasa, variables_in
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
    domain = domain_of(domain)
    stock = load_stock_domain(domain, data)
    if out.resolve().is_relative_to(domain.resolve()):
        raise InputError(f"{out}: lies inside the domain, where it would be read as part of it. Choose another --out.")
    files = {out / "domain.yml": stock, out / "rules.yml": stock_rules(stock)}
    for path in files:
        if path.exists() and not path.read_bytes().startswith(_HEADER.strip().encode()):
            raise InputError(f"{path}: exists, and is not an earlier export. Choose another --out.")
    settings, sources = load_settings(domain), [*domain_files(domain), *frames_files(domain)]
    variables = {each for file in sources for each in variables_in(domain_text(file))}
    for name, slot in settings.frame_slots.items():
        if str(slot.initial_value) in variables:
            raise InputError(f"{domain}: an export cannot fill in the initial value of '{name}'. Write it out.")
    texts = {path: _HEADER + dump_for_rasa(content, variables) for path, content in files.items()}
    for path, text in texts.items():
        replace_file(path, text.encode())
        click.echo(f"Wrote {path}")
    if settings.runs_in == "rasa":
        click.echo("Note: an exported bot runs frames on its action server, which must import frames.rasa.", err=True)
    click.echo("Train with no FramesImporter in config.yml, and with RulePolicy among its policies:")
    click.echo(f"  rasa train --domain {out / 'domain.yml'} --data data {out / 'rules.yml'}")
