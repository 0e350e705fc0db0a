"""The rows of docs/benchmarks.md. benchmarks/run.py runs them."""
