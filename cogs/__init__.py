"""One file a domain. A cog turns a slash command into a request, and does nothing else."""
