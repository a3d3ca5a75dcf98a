"""Reads challenges, runs code in a sandbox and grades it. No HTTP, no database."""
