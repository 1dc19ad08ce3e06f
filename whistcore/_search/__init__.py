"""Search: what a view shows about the other hands, sampling and rollouts."""
