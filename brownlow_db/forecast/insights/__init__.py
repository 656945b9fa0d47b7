"""What wins votes, as tables with charts. `topics.insight` makes any one of them."""
