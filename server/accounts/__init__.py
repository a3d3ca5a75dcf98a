"""Guests and accounts, for a server that is shared."""
