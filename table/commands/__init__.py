"""What the pages can ask of a table. `registry` lists every command."""
