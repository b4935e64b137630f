"""Reading a trajectory's text: its layout, its steps, and where two trajectories differ."""
