"""M.D.C. large vehicles, second by second: Rifts, Phase World, Robotech."""
