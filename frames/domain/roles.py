"""An intent's frame settings, and the roles that stand for them."""

from __future__ import annotations

from typing import Any

INTENT_CHOICES = {
    "on_frame_match_failed": ("create_new", "most_recent", "stay"),
    "on_frame_ref_identified": ("switch", "populate", "remove", "copy", "update", "undo"),
    "on_frame_ambiguous": ("most_recent", "ask"),
}
FIRST_INTENT_KEYS = ("can_contain_frame_ref", *INTENT_CHOICES, "forget")
INTENT_KEYS = (*FIRST_INTENT_KEYS, "into", "within", "searches", "policy_decides")

_REFERS = {"on_frame_match_failed": "stay", "on_frame_ambiguous": "ask"}
ROLES: dict[str, dict[str, Any]] = {
    "wish": {},
    "search": {"searches": True},
    "order": {"on_frame_ref_identified": "copy"},
    "mention": {"on_frame_ref_identified": "populate"},
    "select": _REFERS,
    "ask": {**_REFERS, "on_frame_ref_identified": "populate"},
    "add": {**_REFERS, "on_frame_ref_identified": "copy"},
    "change": {**_REFERS, "on_frame_ref_identified": "update"},
    "remove": {**_REFERS, "on_frame_ref_identified": "remove"},
    "undo": {"on_frame_ref_identified": "undo"},
}
COLLECTION_KEY = {"order": "into", "add": "into", "change": "within", "remove": "within"}
"""The roles that work on the bot's collection, and the key that names it."""


def keys_of(role: str, collection: str | None) -> dict[str, Any]:
    """What a role stands for, in a bot with this collection.

    >>> keys_of("order", "cart")
    {'can_contain_frame_ref': True, 'on_frame_ref_identified': 'copy', 'into': 'cart'}
    """
    where = {COLLECTION_KEY[role]: collection} if collection and role in COLLECTION_KEY else {}
    return {"can_contain_frame_ref": True, **ROLES[role], **where}
