"""PNG pictures, each on its own green felt so that it reads on dark and light themes alike."""
