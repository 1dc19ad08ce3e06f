"""The parts of the solver that spare it a search. A slip in one may show only in a rare deal."""
