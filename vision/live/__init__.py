"""Sources that give frames as time passes: webcams, streams, a phone, a film in real time.

Private to scratchgo: any name in this package may change.
"""
