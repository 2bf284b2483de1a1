"""The durable record of runs: its tables, and the functions that write and read them."""
