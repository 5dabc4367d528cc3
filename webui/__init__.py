"""The pages and routes that show a table in a browser.

Private to scratchgo: any name in this package may change.
"""
