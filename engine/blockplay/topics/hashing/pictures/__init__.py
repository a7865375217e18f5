"""Bytes, bits and hashes, for the lesson on hashing."""
