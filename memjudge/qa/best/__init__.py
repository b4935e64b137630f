"""Our own retriever. It ranks RHELM's documents, and uses what they hide: dates, titles and neighbours."""
