"""Pictures for the lesson on mining."""

__all__: list[str] = []
