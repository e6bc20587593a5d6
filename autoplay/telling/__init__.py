"""Plots: reading their files, telling them from the log, and checking them."""
