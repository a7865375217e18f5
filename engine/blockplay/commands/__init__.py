"""One module for each `blockplay` command."""

__all__: list[str] = []
