"""Pictures of Blockchain Survival."""

__all__: list[str] = []
