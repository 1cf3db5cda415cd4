"""The use cases: perform, look, undo, expire. Nothing here imports Discord."""

from bot.service.context import Caller, Reply
from bot.service.service import Service

__all__ = ["Caller", "Reply", "Service"]
