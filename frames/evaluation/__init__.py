"""Conversation files, and the ways to score a policy."""

from .conversations.checking import check_conversation
from .conversations.reading import read_conversations
from .conversations.repair import find_repair
from .conversations.suite import conversation_tests

__all__ = ["check_conversation", "conversation_tests", "find_repair", "read_conversations"]
