"""Links between ships, ratings and earlier versions."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
