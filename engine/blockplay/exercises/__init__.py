"""One module for each lesson, holding its "Go deeper" `EXERCISES`."""

__all__: list[str] = []
