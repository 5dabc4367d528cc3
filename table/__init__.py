"""One live table: the camera thread, the only writer of the game, and the store.

Private to scratchgo: any name in this package may change.
"""
