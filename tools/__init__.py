"""Training and benchmarks. Not installed; run as `python -m tools.NAME`."""

from vision.files.environment import prepare

prepare()  # Measure under the product's own settings.
