"""What a tradition is made of: contracts, clauses and options."""
