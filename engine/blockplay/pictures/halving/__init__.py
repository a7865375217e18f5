"""Halves, eras and fees, for the lesson on halving."""

__all__: list[str] = []
