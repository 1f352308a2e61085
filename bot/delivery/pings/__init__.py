"""The one gate that every ping passes, and what it knows of people."""
