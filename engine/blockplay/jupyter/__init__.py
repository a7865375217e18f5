"""Starting JupyterLab for a pupil or a teacher, and checking that it can run."""
