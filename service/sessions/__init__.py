"""What can be done with a session, whatever its game and whoever asks."""
