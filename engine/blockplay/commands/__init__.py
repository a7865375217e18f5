"""One module for each `blockplay` command."""
