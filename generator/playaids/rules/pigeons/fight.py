"""Plays one fight, turn by turn. The players' choices are in `tactics`."""

from playaids.rules.chance import Roll
from playaids.rules.pigeons import attack, bag, tactics, turn
from playaids.rules.pigeons.arena import Arena
from playaids.rules.pigeons.ground import first
from playaids.rules.pigeons.table import Bird, Monster, Table, squares_of

MOST_ROUNDS = 30
"""With no limit of its own, a fight that lasts longer counts as lost."""


class Fight(Table):
    def __init__(self, arena: Arena, roll: Roll, *, careful: bool) -> None:
        super().__init__(arena, careful=careful)
        self.roll, self.supply = roll, bag.Supply(arena.tiles)
        self.turns = self.damage_taken = self.damage_dealt = 0
        self.is_won = self.has_escaped = False

    def play(self) -> bool:
        """Plays to the end, and returns whether the flock won."""
        seats = {str(seat): bird for seat, bird in enumerate(self.flock)}
        order = [seats[at] for at in turn.turn_order(self.arena.rules, list(seats), self.roll)]
        for bird in order:
            self._draw(bird, bird.may.opening_hand)
        while self.round < (self.arena.encounter.rounds or MOST_ROUNDS):
            self.round += 1
            for bird in order:
                while bird.health and self.pigeons_turn(bird):
                    pass
                if self.is_won:
                    return True
            for monster in self.foes:
                self.monsters_turn(monster)
                if self.has_escaped or not self.standing:
                    return False
        return False

    def pigeons_turn(self, bird: Bird) -> bool:
        """Takes a turn, and returns whether an item gives the pigeon another."""
        self.turns += 1
        for use in [each for each in self.items if each.effect == "heal"]:
            if patient := tactics.patient(self, use.heals):
                self.items.remove(use)
                self.heal(patient, use.heals)
        movement, has_hit = bird.may.move, False
        for _ in range(self.arena.rules.turn.attacks):
            within = self.arena.ground.spread(bird.at, squares_of(self.foes), movement)
            stops = tactics.stops(self, within[-1] & ~squares_of(self.standing) | bird.at)
            shot = tactics.shot(self, bird, stops)
            if shot is None:
                self.step(bird, tactics.approach(self, bird, stops))
                break
            cost = next(
                cost for cost, near in enumerate(within) if near & shot.kind.origins & stops
            )
            self.step(bird, first(within[cost] & shot.kind.origins & stops))
            movement, has_hit = movement - cost, True
            self.lay(bird, shot, self._drop_tool(bird, shot))
            if self.is_won:
                return False
        self._draw(bird, bird.may.draw)
        return has_hit and self._spends(bird, "extra turn")

    def step(self, figure: Bird | Monster, to: int) -> None:
        figure.at = to

    def lay(self, bird: Bird, shot: tactics.Shot, tools: int) -> None:
        """Scores a line that covers so many tools."""
        arena, target = self.arena, shot.target
        self.supply, bird.hand = bag.play(self.supply, bird.hand, shot.tiles)
        is_word = arena.is_word(shot.tiles)
        times, over, spent = arena.factor(shot.kind.diagonal, tools, is_word)
        if spent:
            covered = [at for at in shot.kind.lines[bird.at].squares if at & self.tools]
            self.tools -= sum(covered[:spent])
        if is_word and target.foe.hates_words and len(shot.tiles) > target.last_word:
            target.last_word, target.is_stopped = len(shot.tiles), True
        total = sum(map(arena.values.__getitem__, shot.tiles))
        self.hurt(target, bird, total * bird.may.multiplier * times // over)

    def hurt(self, target: Monster, by: Bird, damage: int) -> None:
        if not damage:
            return
        if target.foe.is_boss:
            target = next((each for each in self.foes if each.foe.is_bodyguard), target)
        target.left, target.attacker = target.left - damage, by
        self.damage_dealt += damage
        if target.left <= 0:
            self.foes.remove(target)
            bosses = [each for each in self.foes if each.foe.is_boss]
            self.is_won = not (bosses if target.foe.is_boss else self.foes)

    def heal(self, bird: Bird, health: int) -> None:
        """A pigeon that was out returns where it fell, or else on the nearest free square."""
        if not bird.health:
            free = self.arena.ground.open & ~squares_of(self.standing) & ~squares_of(self.foes)
            bird.at = self.arena.ground.nearest(bird.at, free)
            self.standing.append(bird)
        bird.health = min(bird.full_health, bird.health + health)

    def monsters_turn(self, monster: Monster) -> None:
        self.turns += 1
        foe, ground = monster.foe, self.arena.ground
        if monster.is_stopped or (self.round <= foe.waits and not monster.attacker):
            monster.is_stopped = False
            return
        birds = squares_of(self.standing)
        within = ground.spread(monster.at, birds, foe.move)
        stops = within[-1] & ~squares_of(self.foes) | monster.at
        if foe.is_boss and self.arena.escape:
            stops = ground.nearest(self.arena.escape, stops, birds)
            self.has_escaped = stops == self.arena.escape
        prey = self._prey(monster)
        victim = next((bird for bird in prey if ground.beside(bird.at) & stops), None)
        if victim is None or self.has_escaped:
            self.step(monster, ground.nearest(prey[0].at, stops, birds))
            return
        stops &= ground.beside(victim.at)
        self.step(monster, first(next(near & stops for near in within if near & stops)))
        self.strike(monster, victim)

    def strike(self, monster: Monster, victim: Bird) -> None:
        supply, tiles = bag.draw(self.supply, "", monster.foe.tiles, self.roll)
        self.supply = bag.Supply(supply.bag + tiles, supply.discards)
        total = sum(map(self.arena.values.__getitem__, tiles))
        lost = min(victim.health, attack.plain_damage(self.arena.rules, total, monster.foe.grit))
        victim.health -= lost
        self.damage_taken += lost
        if not victim.health:
            self.standing.remove(victim)

    def _prey(self, monster: Monster) -> list[Bird]:
        """The pigeons, in the order in which this monster wants them."""
        rule, centre = monster.foe.target, monster
        if rule == "nearest to boss":
            centre = next((each for each in self.foes if each.foe.is_boss), monster)
        distances = self.arena.ground.distances(centre.at)
        prey = sorted(self.standing, key=lambda bird: distances[bird.at])
        if rule == "weakest":
            prey.sort(key=lambda bird: bird.health)
        elif rule == "last attacker":
            prey.sort(key=lambda bird: bird is not monster.attacker)
        return prey

    def _draw(self, bird: Bird, tiles: int) -> None:
        self.supply, bird.hand = bag.draw(self.supply, bird.hand, tiles, self.roll)

    def _drop_tool(self, bird: Bird, shot: tactics.Shot) -> int:
        """Puts a tool under a line that has none, if it may. Returns the tools under the line."""
        if shot.kind.tools or shot.is_taunt or not self.items:
            return shot.kind.tools
        taken = squares_of(self.standing) | squares_of(self.foes)
        square = shot.kind.lines[bird.at].squares[0] & self.arena.ground.beside(bird.at) & ~taken
        if square and self._spends(bird, "tool"):
            self.tools |= square
            return 1
        return 0

    def _spends(self, bird: Bird, effect: str) -> bool:
        for use in self.items:
            if use.effect == effect and tactics.uses_items(self, bird):
                self.items.remove(use)
                return True
        return False
