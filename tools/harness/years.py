"""Years of made-up attempts, for tests and benchmarks."""

import json
from datetime import date
from random import Random

from game import GAMES
from game.store.attempts import CARRIED_OVER, STATES, Attempt
from game.store.vault import encoded
from game.store.volumes import batches, packed


def history(count: int) -> list[Attempt]:
    """As the first format knew them: ten games a day, the first of each day being the daily one."""
    random, attempts, at = Random(1), [], 1_600_000_000.0
    for n, number in enumerate(random.sample(range(1000, 2**31), count)):
        at = round(at + random.uniform(60, 17_000), 3)
        day = None if n % 10 else date.fromordinal(737_700 + n // 10)
        attempts.append(
            Attempt(
                GAMES["tripeaks"],
                CARRIED_OVER,
                number,
                origin="daily" if day else "own",
                day=day,
                state=random.choices(STATES[:3], (1, 49, 50))[0],
                at=at,
                seconds=random.randrange(300, 4000) / 10,
                help=int(random.random() < 0.3),
                points=None,
                score=random.randrange(200),
                chain=random.randrange(15),
                cursor=1,
            )
        )
    return attempts


def as_first_release(attempts: list[Attempt]) -> dict[str, str]:
    """The items in which the first release stored these results."""
    return {
        f"record:tripeaks:{one.number}": json.dumps(
            {"v": 1, "result": one.state, "at": one.at, "seconds": one.seconds, "score": one.score}
            | {"chain": one.chain, "assisted": bool(one.help), "daily": one.day and str(one.day)},
            separators=(",", ":"),
        )
        for one in attempts
    }


def as_volumes(attempts: list[Attempt]) -> dict[str, str]:
    """The items in which this release stores them, once each has an id and points."""
    random = Random(0)
    whole = [
        one._replace(id=random.randrange(1, 2**32), points=100 * random.randrange(400))
        for one in attempts
    ]
    return {name: encoded(name, fields) for name, fields in map(packed, batches(whole))}
