"""Reading and writing files: text, rows, logs that survive a kill, and the Hub."""
