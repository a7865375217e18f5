"""Pictures for the lesson on mining."""
