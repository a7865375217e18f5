"""The network on screen. The projector and the lesson share its pictures."""
