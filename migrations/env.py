"""Runs the migrations in the transaction that `service.store.opening` holds its lock in."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
