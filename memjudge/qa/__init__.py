"""RHELM's question answering: its documents, the contexts made from them, answers, grades and scores."""
