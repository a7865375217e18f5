"""What labs, tables and printed pages are made of. It knows no game and no lesson."""
