"""The JSON API, with one module for each subject."""
