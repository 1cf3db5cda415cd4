"""The bot when things go wrong: Discord, the disk, the database and the process itself."""
