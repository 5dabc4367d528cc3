"""One change of the board: legal, part-way, or which foul."""
