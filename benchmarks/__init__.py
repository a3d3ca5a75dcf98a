"""Measurements. `python -m benchmarks` times the product; docs/performance.md has the method."""
