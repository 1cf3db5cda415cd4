"""Views and events as Discord shows them: embeds, controls and charts."""
