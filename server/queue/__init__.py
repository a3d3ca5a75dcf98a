"""Judging on other machines: a sandbox in the server, workers, and PostgreSQL between them.

Workers only run jobs. Expected values, grading and storage stay in the server.
"""
