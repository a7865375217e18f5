"""What lesson 9's labs draw and say."""
