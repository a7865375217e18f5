"""What the network draws."""
