"""Training and benchmarks. Not installed; run as `python -m tools.NAME`."""
