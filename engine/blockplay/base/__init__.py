"""What every layer uses: errors, reading and writing files, and where things are kept."""
