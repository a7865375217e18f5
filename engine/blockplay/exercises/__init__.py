"""The promised names under which pupils' notebooks import a lesson's helpers. The code is in `topics`."""
