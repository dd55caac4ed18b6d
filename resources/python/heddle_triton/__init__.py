"""Heddle's driver for Triton. It compiles for a chosen GPU, and launches on the CPU executor with PyTorch's CPU tensors."""
