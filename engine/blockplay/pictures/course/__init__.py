"""Questions, progress and class reports, drawn."""

__all__: list[str] = []
