"""The rules of the games and the referee that keeps them. No I/O and no clock."""
