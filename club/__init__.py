"""The tables of one server, the list of players, and tournaments.

The package is private: Python names may change in any release.
"""
