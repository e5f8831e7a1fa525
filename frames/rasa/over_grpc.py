"""Undoing what gRPC does to a request: it has one type of number, so a count of 2 arrives as 2.0."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

_EXACT_BELOW = 2**53


def came_over_grpc(domain: Mapping[str, Any] | None) -> bool:
    """There each of a domain's actions is a message with these two fields. In JSON it is a name, or is under one."""
    actions = (domain or {}).get("actions") or []
    return bool(actions) and isinstance(actions[0], dict) and actions[0].keys() <= {"string_value", "dict_value"}


def with_integers(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: with_integers(each) for name, each in value.items()}
    if isinstance(value, list):
        return [with_integers(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < _EXACT_BELOW else value
