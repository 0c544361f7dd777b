"""The cheap first board: reeds and a strip of LEDs under one sheet, with a paper top."""
