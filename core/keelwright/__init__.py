"""Everything Keelwright knows about ships and fights. Nothing here imports Qt."""
