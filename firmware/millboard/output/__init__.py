"""From cues to light and sound."""
