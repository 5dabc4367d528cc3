"""The best move, the value of a position, and an opponent.

Importing `kernel` or `searcher` loads numba, so only the worker process and the commands that
need the engine do. `values` and `client` are light.
"""
