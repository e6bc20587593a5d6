"""The `model` policy: a language model chooses and narrates, and the referee keeps the rules."""
