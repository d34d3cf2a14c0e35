"""Schwimmen, Pulko and 31er-Jass: one set of rules with options."""
