"""`wordduel admin`: one set of commands over the store, for a data folder or a stack."""
