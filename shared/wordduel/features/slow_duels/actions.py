"""What a player does with slow duels: offering, accepting, playing, and looking at their own."""

from collections.abc import Callable
from dataclasses import replace

from wordduel.features.slow_duels import changes, items, rivals, rules
from wordduel.features.slow_duels.changes import Found
from wordduel.features.slow_duels.items import DUELS, OWN_DUELS
from wordduel.features.slow_duels.rivals import People
from wordduel.features.slow_duels.rules import MOST_DUELS, MOST_OFFERS_RECEIVED, SlowDuel, Terms
from wordduel.game.durations import HOUR_MS
from wordduel.game.refusal import Refusal
from wordduel.platform import bounds, restrictions
from wordduel.platform.allowances import Allowance, Rate
from wordduel.platform.codes import make_seed
from wordduel.platform.ports import Ports, Storage
from wordduel.platform.store import Put, Write
from wordduel.platform.writes import Contended, attempts, if_writable, try_write
from wordduel.players import guests, tokens
from wordduel.players.guests import GUESTS, Guest

ENDED_KEPT = 10  # in a player's list

# Each has room for more than MOST_DUELS at once, so that the refusal of one too many says why.
OFFERING = Allowance("offers", Rate(60, 60_000), bounds.CHANGES, 3 * bounds.PUSHES_FOR_A_CHANGE)
ACCEPTING = Allowance("new slow duels", Rate(60, 60_000), bounds.SLOW_DUELS)
# Of one player's offers to one rival. Beyond these, an offer is made quietly.
_ANNOUNCED = Rate(3, HOUR_MS)


def offer(ports: Ports, guest: Guest, terms: Terms) -> Found:
    if terms.rival_id == guest.player_id:
        raise Refusal("invalid", "rival_id: you cannot play yourself.")
    _pay_for_an_offer(ports, guest)
    for _ in attempts(ports):
        made, writes = _offering(ports, guest.player_id, terms)
        if try_write(ports, *writes):
            return made
    raise Contended


def accept(storage: Storage, guest: Guest, duel_id: str) -> Found:
    for attempt in attempts(storage):
        found = changes.find_own(storage, guest, duel_id, even_if_taken=True)
        if (duel := rules.accept(found.duel, guest.player_id, found.now_ms)) == found.duel:
            return found
        if not attempt:
            restrictions.read(storage).require_unpaused()
            ACCEPTING.spend(storage, guest.player_id)
        listing = _entering(storage, guest.player_id, duel)
        if try_write(storage, *changes.saving(storage, found, duel, guest.player_id), *listing):
            return replace(found, duel=duel)
    raise Contended


def rematch(ports: Ports, guest: Guest, duel_id: str) -> Found:
    """The first to ask offers it, and the second accepts that."""
    player_id = guest.player_id
    look(ports, guest, duel_id)  # If it has only just ended, this stores the score between them.
    for attempt in attempts(ports):
        last = changes.find_own(ports, guest, duel_id)
        if last.duel.status != "finished":
            raise Refusal("wrong_phase", "Only a duel that has finished can have a rematch.")
        asked = changes.find(ports, last.duel.rematch_id or "", guest)
        if asked and asked.duel.is_offered_to(player_id):
            return accept(ports, guest, asked.duel.id)
        if asked and asked.duel.is_live:
            return asked
        if not attempt:
            _pay_for_an_offer(ports, guest)
        options = last.duel.match.options
        assert options.turn_hours is not None
        terms = Terms(options.language, options.turn_hours, last.duel.rival_of(player_id))
        made, writes = _offering(ports, player_id, terms)
        linking = changes.saving(ports, last, replace(last.duel, rematch_id=made.duel.id), None)
        if try_write(ports, *writes, *linking):
            return made
    raise Contended


def decline(storage: Storage, guest: Guest, duel_id: str, *, refuse_more: bool) -> Found:
    player_id = guest.player_id
    found = changes.change(
        storage, guest, duel_id, lambda own: rules.decline(own.duel, player_id, own.now_ms)
    )
    if refuse_more and found.duel.maker != player_id:
        guests.change(storage, player_id, lambda own: rivals.refusing(own, found.duel.maker))
    return found


def resign(storage: Storage, guest: Guest, duel_id: str) -> Found:
    return changes.change(
        storage, guest, duel_id, lambda own: rules.resign(own.duel, guest.player_id, own.now_ms)
    )


def guess(ports: Ports, guest: Guest, duel_id: str, text: str, row: int) -> Found:
    def played(found: Found) -> SlowDuel:
        lexicon = restrictions.lexicons(ports)(found.duel.match.options.language)
        return rules.guess(found.duel, guest.player_id, text, row, lexicon, found.now_ms)

    return changes.change(ports, guest, duel_id, played)


def look(storage: Storage, guest: Guest, duel_id: str) -> Found:
    """Whatever is overdue is stored too, so that a duel which has ended has its record."""
    with if_writable():
        return changes.change(storage, guest, duel_id, lambda found: found.duel)
    return changes.find_own(storage, guest, duel_id)


def own_duels(
    storage: Storage, guest: Guest, choose: Callable[[list[SlowDuel]], list[SlowDuel]] = list
) -> tuple[list[SlowDuel], People]:
    """`choose` gets them in the order of `_urgency`. It is first asked before their people are
    read, since that is most of the cost."""
    stored = {own.id: own for own in items.read_all(storage, OWN_DUELS.of(guest).slow_duels)}
    now_ms = storage.clock.now_ms()
    chosen = choose(_kept([rules.advance(own, now_ms) for own in stored.values()], guest.player_id))
    people = People.read(storage, (id_ for duel in chosen for id_ in duel.parties), guest)
    duels = [
        duel
        if changes.standing(duel, people, now_ms) == stored[duel.id]
        else look(storage, guest, duel.id).duel
        for duel in chosen
    ]
    return choose(_kept(duels, guest.player_id)), people


def _pay_for_an_offer(storage: Storage, guest: Guest) -> None:
    restrictions.read(storage).require_unpaused()
    OFFERING.spend(storage, guest.player_id)


def _offering(ports: Ports, maker_id: str, terms: Terms) -> tuple[Found, list[Write]]:
    (_, maker), now_ms = guests.require(ports, maker_id), ports.clock.now_ms()
    lexicon = restrictions.lexicons(ports)(terms.language)
    duel = rules.offer(maker_id, terms, make_seed(ports), lexicon, now_ms)
    people, writes = {maker_id: maker}, _entering(ports, maker_id, duel)
    if terms.rival_id is not None:
        people[terms.rival_id], receiving = _receiving(ports, maker, terms.rival_id, duel)
        duel = replace(duel, is_within_group=bool(rivals.shared_group(*people.values())))
        writes += [*receiving, *_announcing(ports, duel, terms.rival_id)]
    made = Found(DUELS.empty(duel.id), duel, People(people), now_ms)
    return made, [*changes.saving(ports, made, duel, maker_id), *writes]


def _announcing(storage: Storage, duel: SlowDuel, rival_id: str) -> list[Put]:
    # Hashed, so that no key names the rival once they are forgotten.
    allowance = Allowance(f"offers to {tokens.digest(rival_id)[:16]}", _ANNOUNCED)
    is_allowed = allowance.allows(storage, duel.maker)
    return [changes.news(storage, "offer", duel, [rival_id])] if is_allowed else []


def _entering(storage: Storage, player_id: str, duel: SlowDuel) -> list[Write]:
    """To choose a rival is also to take their offers again."""
    stored, guest = guests.require(storage, player_id)
    others = _others(storage, guest, duel)
    if sum(own.is_live and not own.is_offered_to(player_id) for own in others) >= MOST_DUELS:
        message = f"You have {MOST_DUELS} slow duels open or running. End one first."
        raise Refusal("too_many_duels", message)
    guest = rivals.welcoming(guest, duel.rival_of(player_id))
    return guests.saving(storage, stored, _listing(guest, [duel, *others]))


def _receiving(
    storage: Storage, maker: Guest, rival_id: str, duel: SlowDuel
) -> tuple[Guest, list[Write]]:
    stored = GUESTS.read(storage, rival_id) if guests.is_id(rival_id) else GUESTS.empty(rival_id)
    if (rival := stored.value) and rivals.may_offer(storage, maker, rival):
        others = _others(storage, rival, duel)
        if sum(own.is_offered_to(rival_id) for own in others) < MOST_OFFERS_RECEIVED:
            return rival, guests.saving(storage, stored, _listing(rival, [duel, *others]))
    # One answer for every cause, so that nobody learns that they are refused.
    who = "you have played or share a group with, and who takes offers"
    raise Refusal("not_found", f"rival_id: it must be someone whom {who}.")


def _others(storage: Storage, guest: Guest, duel: SlowDuel) -> list[SlowDuel]:
    """As they stand, though this stores nothing."""
    stored = items.read_all(storage, (i for i in OWN_DUELS.of(guest).slow_duels if i != duel.id))
    live = (id_ for own in stored if own.is_live for id_ in own.parties)
    people, now_ms = People.read(storage, live, guest), storage.clock.now_ms()
    return [changes.standing(own, people, now_ms) for own in stored]


def _listing(guest: Guest, duels: list[SlowDuel]) -> Guest:
    return OWN_DUELS.edited(
        guest, slow_duels=tuple(own.id for own in _kept(duels, guest.player_id))
    )


def _kept(duels: list[SlowDuel], player_id: str) -> list[SlowDuel]:
    live = sorted((duel for duel in duels if duel.is_live), key=lambda d: _urgency(d, player_id))
    # One that is finished outranks any number of offers that came to nothing.
    ended = (duel for duel in duels if not duel.is_live)
    latest = sorted(ended, key=lambda duel: (duel.status != "finished", -duel.ends_ms, duel.id))
    return [*live, *latest[:ENDED_KEPT]]


def _urgency(duel: SlowDuel, player_id: str) -> tuple[bool, bool, int, str]:
    """Their turns, offers to them, their rivals' turns, their own offers: each by its deadline."""
    return not duel.waits_for(player_id), duel.status == "open", duel.ends_ms, duel.id
