"""Pictures of Blockchain Survival."""
