"""A module to each feature. Its `measure(bench)` is called with the usual inputs, and again with the larger ones."""

PARTS = (
    "start",
    "engine",
    "odds",
    "search",
    "editing",
    "shipyard",
    "exchange",
    "planner",
    "balancing",
    "table",
    "voyages",
    "printing",
    "libraries",
)
