"""What stands in for Jupyter's kernel on the page. It runs in a worker, on Pyodide."""
