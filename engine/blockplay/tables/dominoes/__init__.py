"""The Satoshi Dominoes table."""
