"""Where the frames come from, and what the camera last showed."""
