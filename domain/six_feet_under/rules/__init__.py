"""The rules, a part to a file: each move's offer beside what it decides and what follows."""
