"""What the board can be busy with."""
