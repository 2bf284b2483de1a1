"""Adapters for harnesses and trainers. Each imports its own harness, so none is needed until it is used."""
