"""One live table: its camera, its game and its commands.

Private to scratchgo: any name in this package may change.
"""
