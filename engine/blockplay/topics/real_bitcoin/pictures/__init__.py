"""Pictures for the lesson on real Bitcoin."""
