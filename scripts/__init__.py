"""Programs that make the data which the labs ship."""
