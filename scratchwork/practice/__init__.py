"""A learner's commands. They use the database directly, so no server need be running."""
