"""The Blockchain Survival table."""
