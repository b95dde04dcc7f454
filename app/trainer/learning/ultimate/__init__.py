"""The network of Ultimate."""
