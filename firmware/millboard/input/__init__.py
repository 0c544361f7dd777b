"""From pins to settled stones and button presses."""
