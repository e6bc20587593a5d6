"""Bots that play through the public API, and know only what any third party knows."""
