"""The verbs on one deal. They check their arguments and dispatch; they hold no rule."""
