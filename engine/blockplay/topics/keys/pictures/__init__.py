"""Pictures for the lesson on keys."""
