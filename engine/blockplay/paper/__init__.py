"""Pages for the printer, from the same pictures and data as the screen."""
