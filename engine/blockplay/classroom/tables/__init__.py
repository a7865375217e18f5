"""The tables at which a class plays across its devices."""
