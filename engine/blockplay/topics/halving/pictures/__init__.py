"""Pictures for the lesson on halving."""
