"""Rubrics: what earns an answer."""
