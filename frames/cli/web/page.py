"""The playground as HTML. Jinja escapes every value, so that users' and offers' text stays text."""

from __future__ import annotations

import re
from pathlib import Path

import jinja2

from ...domain.project import folder_of
from ...model.values import show
from ..terminal import printable
from . import reasons
from .cards import Cards
from .playground import Exchange, Playground

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__, "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(reasons=reasons, show=show)
_TEMPLATES.tests["aligned"] = re.compile(r"\S {3,}\S").search  # columns, which need letters of one width


def render(playground: Playground, at: int | None = None, notice: str = "") -> str:
    """The page, with the frames and the reasons of the exchange `at`: by default the last."""
    exchanges, store = playground.exchanges, playground.session.store
    if at is None or at not in range(len(exchanges)):
        at = len(exchanges) - 1
    chosen = exchanges[at] if exchanges else Exchange("", "", store, store)
    page = _TEMPLATES.get_template("page.html").render(
        playground=playground,
        bot=folder_of(playground.domain).name if playground.domain else "Rasa",
        at=at,
        chosen=chosen,
        groups=Cards(chosen.after, chosen.before, playground.settings).groups(),
        file="tests/playground.yml" if Path("tests").is_dir() else "playground.yml",
        notice=notice,
    )
    return printable(page)
