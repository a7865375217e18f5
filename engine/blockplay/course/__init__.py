"""The lessons' questions, their marking, a learner's progress and a class's report."""
