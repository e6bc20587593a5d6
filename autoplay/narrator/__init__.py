"""First-person prose for a bot's moves, put together from phrase data."""
