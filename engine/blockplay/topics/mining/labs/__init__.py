"""The lesson's labs, one to a file."""
