"""The store's Alembic migrations. They ship in the wheel and need no ini file."""
