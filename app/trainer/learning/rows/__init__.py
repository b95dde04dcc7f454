"""The large network of k in a row."""
