"""The app as static files, with the notebooks' own Python running in the browser on Pyodide."""
