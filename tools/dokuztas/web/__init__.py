"""The page in the browser, and the server behind it. docs/play/virtual-board.md is the manual."""
