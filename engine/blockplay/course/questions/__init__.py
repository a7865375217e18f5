"""What a question is, where it is asked, and what an answer to it means."""
