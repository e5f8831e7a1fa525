"""Finding a bot's domain files and its frames.yml, and reading them as one domain."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ..model.errors import DomainError
from .files import parse_yaml
from .frames_file import NAME, is_frames_file, settings_in_domain, with_frames_file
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
    path = domain_of(path)
    parts, file = domain_parts(path, read), frames_file(path, read)
    if file:
        plain = join({name: restored(part) for name, part in parts.items()}) if parts else merge([{}])
        return with_frames_file(plain, file, alone=not parts)
    domain = join(parts)
    if not any(settings_in_domain(domain)) and (problems := unread_files(path)):
        raise DomainError(problems[0])
    return domain


def as_domain(given: Mapping[str, Any]) -> dict[str, Any]:
    """What `read_domain` gives, for a mapping in the shape of a domain or of a frames.yml."""
    is_alone = is_frames_file(given) and not is_domain(given)
    return with_frames_file(merge([{}]), given, alone=True) if is_alone else merge([given])


def domain_of(path: Path) -> Path:
    """A frames.yml stands for its bot's domain, if there is one. Any other path stands for itself."""
    if not _holds_settings(path):
        return path
    return domain_in(path.parent) or (path.parent if (path.parent / "config.yml").is_file() else path)


def _holds_settings(path: Path) -> bool:
    return path.name in FRAMES_FILES and is_frames_file(read_part(path))


def domain_in(folder: Path) -> Path | None:
    return next((path for name in _DOMAINS if (path := folder / name).exists()), None)


def folder_of(domain: Path) -> Path:
    """The bot's folder, which the paths in its settings are relative to. Rasa also takes that folder as the domain."""
    return domain.resolve() if (domain / "config.yml").is_file() else domain.resolve().parent


def beside(domain: Path) -> Path:
    """Where a domain's frames.yml belongs. The folder above some directory may have nothing to do with the bot."""
    folder = folder_of(domain)
    if domain.is_dir() and domain.name != "domain" and not (folder / "config.yml").is_file():
        return domain
    return next((each for each in (domain, domain.parent) if each.resolve() == folder), folder)


def domain_files(path: Path) -> list[Path]:
    """A directory may hold other YAML, such as credentials and Helm charts, which need not even be readable."""
    files = (file for file in yaml_files(path) if has_section(file, DOMAIN_SECTIONS)) if path.is_dir() else [path]
    return [file for file in files if not _holds_settings(file)]


def domain_parts(path: Path, read: Read = read_part) -> dict[Path, Any]:
    """The content of each of the domain's files. A frames.yml that stands alone has none."""
    contents = {file: read(file) for file in domain_files(path)}
    if not path.is_dir():
        return {file: _only_part(file, part) for file, part in contents.items()}
    if not (parts := {file: part for file, part in contents.items() if is_domain(part)}):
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


def unread_files(domain: Path) -> list[str]:
    """What to say of a frames.yml that is neither the settings nor a part of the domain."""
    parts = {path.resolve() for path in domain_files(domain)}
    unread = (path for path in frames_files(domain) if path.resolve() not in parts and not _holds_settings(path))
    return [
        f"{path}: is not read, as it has no 'frame_slots' or 'roles' at its top level. Add them." for path in unread
    ]
