"""The sources that build pairs."""
