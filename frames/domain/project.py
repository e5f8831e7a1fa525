"""Finding a bot's domain files and its frames.yml, and reading them as one domain."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ..model.errors import DomainError
from .files import parse_yaml
from .frames_file import NAME, is_frames_file, with_frames_file
from .overwritten import restored
from .reader import DOMAIN_SECTIONS, domain_text, has_section, is_domain, merge, with_emoji, yaml_files

Domain = dict[str, Any]
Read = Callable[[Path], Any]
Join = Callable[[dict[Path, Any]], Domain]
FRAMES_FILES = (NAME, "frames.yaml")
_DOMAINS = ("domain.yml", "domain.yaml", "domain")


def parse_part(text: str, name: str) -> Any:
    return parse_yaml(with_emoji(text), name)


def read_part(path: Path) -> Any:
    return parse_yaml(domain_text(path), str(path))


def read_domain(path: Path, read: Read = read_part, join: Join = lambda parts: merge([*parts.values()])) -> Domain:
    """The domain in a file or a directory, with every section present and the settings of its frames.yml in it.

    `path` may also be the frames.yml, which needs no domain beside it.
    """
    if path.name in FRAMES_FILES and is_frames_file(content := read(path)):
        domain = domain_in(path.parent)
        return read_domain(domain, read, join) if domain else with_frames_file(merge([{}]), content, alone=True)
    parts, file = domain_parts(path, read), frames_file(path, read)
    if not file:
        return join(parts)
    return with_frames_file(join({name: restored(part) for name, part in parts.items()}), file)


def as_domain(given: Mapping[str, Any]) -> dict[str, Any]:
    """What `read_domain` gives, for a mapping in the shape of a domain or of a frames.yml."""
    is_alone = is_frames_file(given) and not is_domain(given)
    return with_frames_file(merge([{}]), given, alone=True) if is_alone else merge([given])


def domain_in(folder: Path) -> Path | None:
    return next((path for name in _DOMAINS if (path := folder / name).exists()), None)


def folder_of(domain: Path) -> Path:
    """The bot's folder, which the paths in its settings are relative to. Rasa also takes that folder as the domain."""
    return domain.resolve() if (domain / "config.yml").is_file() else domain.resolve().parent


def beside(domain: Path) -> Path:
    """That folder, as the user would name it."""
    folder = folder_of(domain)
    return next((each for each in (domain, domain.parent) if each.resolve() == folder), folder)


def domain_files(path: Path) -> list[Path]:
    """A directory may hold other YAML, such as credentials and Helm charts, which need not even be readable."""
    if not path.is_dir():
        return [path]
    return [file for file in yaml_files(path) if has_section(file, DOMAIN_SECTIONS)]


def domain_parts(path: Path, read: Read = read_part) -> dict[Path, Any]:
    contents = {file: read(file) for file in domain_files(path)}
    if not path.is_dir():
        return {path: _only_part(path, contents[path])}
    parts = {
        file: part
        for file, part in contents.items()
        if is_domain(part) and not (file.name in FRAMES_FILES and is_frames_file(part))
    }
    if not parts:
        raise DomainError(f"{path}: holds no domain file. Name domain.yml, or the folder of its parts.")
    return parts


def _only_part(path: Path, part: Any) -> Any:
    if is_domain(part) or (part and isinstance(part, Mapping) and set(part) <= {"version", "config"}):
        return part
    remedy = f"Name it {NAME}." if is_frames_file(part) else "A domain has sections such as 'intents' and 'slots'."
    raise DomainError(f"{path}: is not a Rasa domain. {remedy}")


def frames_files(domain: Path) -> list[Path]:
    """The files with the name of a frames.yml that lie beside the domain, or at the top of its directory."""
    folders = dict.fromkeys([beside(domain), domain])
    return [path for folder in folders for name in FRAMES_FILES if (path := folder / name).is_file()]


def frames_file(domain: Path, read: Read = read_part) -> Mapping[str, Any] | None:
    """The content of the domain's frames.yml, if it has one."""
    found = {path: content for path in frames_files(domain) if is_frames_file(content := read(path))}
    if len(found) > 1:
        raise DomainError(f"{' and '.join(map(str, found))} both hold frame settings. Keep one file.")
    return next(iter(found.values()), None)
