"""Learns the large network's weights with PyTorch. docs/training.md says how it is run."""
