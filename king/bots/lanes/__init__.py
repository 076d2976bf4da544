"""A twin of the engine that plays thousands of deals at once, one to each bit of a big integer."""
