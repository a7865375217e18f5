"""Making and checking a language's folder. Only this part uses Babel, which JupyterLab brings along."""
