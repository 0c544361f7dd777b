"""What the board remembers (docs/reference/stored-files.md)."""
