"""`talefork play`: a person plays in the terminal, through the public API."""
