"""The Blockchain Survival table."""

__all__: list[str] = []
