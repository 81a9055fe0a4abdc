"""The legs that roll a skill: aerobraking, gravity whips and hyperthrust."""

from keelwright.trips.checks import SkillCheck
from keelwright.trips.flight import HOW_TO_GAIN_SPEED, Passage, Prospects, Stopped
from keelwright.trips.leg import Leg
from keelwright.voyage import burns
from keelwright.voyage.measures import pace
from keelwright.words import counted, figure


class _Stunt(Passage):
    def _piloting(self, threshold: int) -> SkillCheck:
        modifier = self.ship.piloting_modifier(self.flight.state)
        return SkillCheck("piloting", self.ship.design.fuel.piloting, threshold, modifier)

    def _take_its_time(self) -> None:
        self.flight.wait(self.leg.time.seconds if self.leg.time else 0)


class Aerobraking(_Stunt):
    @staticmethod
    def describe(leg: Leg) -> str:
        return counted(leg.passes, *(f"{'shallow ' * leg.shallow}{noun}" for noun in ("pass", "passes")))

    def check(self) -> SkillCheck:
        return self._piloting(burns.AEROBRAKING_THRESHOLD)

    def rolls(self) -> int:
        return self.leg.passes

    def working(self) -> list[str]:
        share, speed, passes = burns.share_shed(self._is_shallow), self.flight.state.speed, self.leg.passes
        why = "With no re-entry system, each" if not self.ship.design.fuel.reentry else "Each"
        return [
            f"{why} pass sheds {share:.0%}: {counted(passes, 'pass', 'passes')} "
            f"from {pace(speed)} to {pace(speed * (1 - share) ** passes)}.",
            f"A failure sheds nothing, and burns {'half of ' * self._is_shallow}"
            f"{self.ship.options.intensity}% × 1d6 of the hull.",
        ]

    def fly(self) -> None:
        flight = self.flight
        if flight.state.speed < burns.SLOWEST:
            raise Stopped(f"The ship is at rest, with no speed to shed. {HOW_TO_GAIN_SPEED}")
        self._take_its_time()
        for number in range(1, self.leg.passes + 1):
            if flight.skill(self.check(), f"Pass {number}").missed:
                die = flight.roll(1, 6, "heat")
                flight.harm(burns.burn_damage(self.ship.options.intensity, die, self._is_shallow))
            else:
                flight.change(speed=flight.state.speed * (1 - burns.share_shed(self._is_shallow)))
                flight.say(f"It slows to {pace(flight.state.speed)}.")

    @property
    def _is_shallow(self) -> bool:
        return self.leg.shallow or not self.ship.design.fuel.reentry


class GravityWhip(_Stunt):
    @staticmethod
    def describe(leg: Leg) -> str:
        return f"a body at {pace(leg.orbital_speed)}, crossed at {leg.angle}"

    def check(self) -> SkillCheck:
        return SkillCheck("navigation", self.ship.design.fuel.navigation, self._whip().threshold)

    def prospects(self) -> Prospects:
        success, failure, fumble = map(float, self.check().chances)
        return Prospects(success, off_plan=failure, stopped=fumble)

    def speed_off_plan(self) -> float:
        return self._whip().failure

    def working(self) -> list[str]:
        return [" ".join(burns.whip_sums(self.flight.state.speed, self.leg.orbital_speed, self.leg.angle))]

    def fly(self) -> None:
        self._take_its_time()
        rolled = self.flight.skill(self.check())
        if rolled.is_fumble:
            raise Stopped("It misses the rendezvous, and flies on off course.")
        speed = self._whip().failure if rolled.missed else self._whip().success
        self.flight.change(speed=abs(speed))
        self.flight.say(f"It leaves at {pace(abs(speed))}{', on the reverse course' * (speed < 0)}.")

    def _whip(self) -> burns.Whip:
        return burns.whip(self.flight.state.speed, self.leg.orbital_speed, self.leg.angle)


class Hyperthrust(_Stunt):
    @staticmethod
    def describe(leg: Leg) -> str:
        thrust = f"{leg.thrust:,} MP" if leg.thrust else "twice overthrust"
        return f"{counted(leg.rounds, 'round')} at {thrust}{', braking' * leg.braking}"

    def check(self) -> SkillCheck:
        return self._piloting(self.ship.options.hyperthrust_threshold)

    def rolls(self) -> int:
        return self.leg.rounds

    def working(self) -> list[str]:
        thrust, state, original = self._thrust(), self.flight.state, self.ship.design.fuel.overthrust
        cost, gain = thrust * burns.BURN_POINTS_PER_HYPERTHRUST, thrust * burns.SPEED_PER_MP / 1000
        overthrust = self.ship.overthrust(state)
        return [
            f"Twice an overthrust of {overthrust:,} is {2 * overthrust:,} MP. Each round at {thrust:,} MP costs "
            f"{cost:,} Burn Points and {'sheds' if self.leg.braking else 'adds'} {pace(gain)}.",
            f"A failure costs the drive its margin in MP. At {figure((original + 1) // 2)} lost "
            f"it explodes for 1d10 × {original:,}% of the hull.",
        ]

    def fly(self) -> None:
        flight = self.flight
        flight.need_fuel(self.leg.rounds * self._thrust() * burns.BURN_POINTS_PER_HYPERTHRUST)
        for number in range(1, self.leg.rounds + 1):
            thrust = self._thrust()
            flight.spend(thrust * burns.BURN_POINTS_PER_HYPERTHRUST)
            flight.wait(burns.SECONDS_A_BURN)
            gain = thrust * burns.SPEED_PER_MP / 1000 * (-1 if self.leg.braking else 1)
            flight.change(speed=max(0.0, round(flight.state.speed + gain, 9)))
            missed = flight.skill(self.check(), f"Round {number}").missed
            flight.say(f"{thrust:,} MP bring it to {pace(flight.state.speed)}.")
            if missed and self._overheats(missed):
                return

    def _overheats(self, margin: int) -> bool:
        """Whether the drive explodes."""
        flight = self.flight
        lost = min(margin, self.ship.overthrust(flight.state))
        flight.change(overthrust_lost=flight.state.overthrust_lost + lost)
        flight.say(f"The drive loses {lost:,} MP for good.")
        if not self.ship.has_lost_its_drive(flight.state):
            return False
        flight.say("It explodes.")
        flight.harm(flight.roll(1, 10, "explosion") * self.ship.design.fuel.overthrust)
        return True

    def _thrust(self) -> int:
        self.flight.need_drive()
        most = 2 * self.ship.overthrust(self.flight.state)
        if not most:
            raise Stopped("This ship has no overthrust. Give it some under Fuel in its design.")
        return min(most, self.leg.thrust or most)
