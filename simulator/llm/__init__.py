"""The judge that asks an LLM."""
