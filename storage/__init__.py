"""The data folder: the database and its migrations, the small files, and their failures.

Private to scratchgo: any name in this package may change.
"""
