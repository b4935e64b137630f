"""Tables, text and a page for runs of RHELM's questions."""
