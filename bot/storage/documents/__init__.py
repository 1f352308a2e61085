"""How tables, nights and receipts are written as JSON, and read back from any release."""
