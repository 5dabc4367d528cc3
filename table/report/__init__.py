"""Problem reports: what a table saw of late, in one file that `replay` reads back."""
