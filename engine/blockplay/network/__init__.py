"""A small Bitcoin that a class runs on its own devices, or one learner among bots."""
