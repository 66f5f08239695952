"""Makes up schemas and statements, valid and nearly valid, from a seed."""
