"""From an idea to a finished ship."""
