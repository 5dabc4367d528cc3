"""`python -m scratchgo`."""

from scratchgo.cli import main

main()
