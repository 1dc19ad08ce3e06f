"""The 13-card whists with an auction, which descend from Boston: one set of rules, and tables."""
