"""Find the grid in a picture, follow it, and tell which side is the top."""
