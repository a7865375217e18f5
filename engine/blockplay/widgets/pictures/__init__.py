"""Questions, progress and class reports, drawn."""
