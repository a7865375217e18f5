"""Pictures for the lesson on real Bitcoin."""

__all__: list[str] = []
