"""The append-only store, on SQLite or PostgreSQL. No game is named here."""
