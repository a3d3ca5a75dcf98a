"""Classes: what their members and their teachers can do."""
