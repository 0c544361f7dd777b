"""Makes the three files that ninemen/search/shelf.py reads."""
