"""What can be proved or estimated from a view: proofs, odds, hints and reviews."""
