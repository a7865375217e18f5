"""Lessons, question cards, the start page and the class report."""

__all__: list[str] = []
