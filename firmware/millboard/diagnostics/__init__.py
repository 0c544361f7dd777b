"""A board on the workbench. Nothing here is loaded until its first request."""
