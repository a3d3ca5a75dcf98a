"""Tables and the statements on them, in SQL that both SQLite and PostgreSQL read.

Statements go straight to the driver: importing SQLAlchemy would take a third of the time that
`scratchwork submit` is allowed. It is loaded, with Alembic, only to migrate.
"""
