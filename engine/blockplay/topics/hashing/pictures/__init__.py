"""Pictures for the lesson on hashing."""
