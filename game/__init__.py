"""The rules of Backstab Fish as pure values and functions. Nothing here does I/O."""
