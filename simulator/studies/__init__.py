"""Studies of the judge and of registries."""
