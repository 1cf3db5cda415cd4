"""SQLite: campaigns, their history, and the posts that wait to go out."""
