"""Wording, layouts and pictures: views in, messages out. Nothing here sends or stores."""
