"""Running a judge over pairs, and scoring it. Nothing here imports torch."""
