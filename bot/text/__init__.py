"""The text catalog: every sentence that a user reads, in Fluent."""

from bot.text.catalog import CATALOG
from bot.text.render import markdown, plain

__all__ = ["CATALOG", "markdown", "plain"]
