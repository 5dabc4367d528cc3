"""The search's inner loops: one source that numba compiles, and that also runs as plain Python.

The code here keeps to what both can do. Sets of points are integers, and all working state is one
flat array of 64-bit words, laid out in `memory`. `mine` are always the mover's stones.
"""
