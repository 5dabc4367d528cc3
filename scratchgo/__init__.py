"""The command line, which wires the other packages together.

Private to scratchgo: any name in this package may change.
"""
