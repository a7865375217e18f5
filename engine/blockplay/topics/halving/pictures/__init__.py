"""Halves, eras and fees, for the lesson on halving."""
