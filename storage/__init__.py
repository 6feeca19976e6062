"""Tables, transactions and queries. Everything returned is a plain value."""
