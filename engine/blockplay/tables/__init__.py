"""Both games on screen: the frame that they share, and each one's pictures and widgets."""
