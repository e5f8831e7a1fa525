"""Conversation files, and the ways to score a policy."""

from .checking import check_conversation
from .conversations import read_conversations
from .repair import find_repair
from .suite import conversation_tests

__all__ = ["check_conversation", "conversation_tests", "find_repair", "read_conversations"]
