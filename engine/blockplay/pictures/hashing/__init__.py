"""Bytes, bits and hashes, for the lesson on hashing."""

__all__: list[str] = []
