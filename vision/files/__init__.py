"""Photos, videos and folders, as people have them, turned into pictures and frames."""
