"""Alembic runs this inside the transaction and lock that `Database` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="humansim_version")
context.run_migrations()
