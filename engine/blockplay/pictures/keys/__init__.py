"""Pictures for the lesson on keys."""

__all__: list[str] = []
