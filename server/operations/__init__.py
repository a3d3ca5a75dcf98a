"""Looking after a server: logs, metrics, backups, and moving its database."""
