"""The Satoshi Dominoes table."""

__all__: list[str] = []
