"""A session's events as something to read."""
