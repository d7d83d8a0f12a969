"""A jobs document as a company might have it: no two jobs alike."""

import random

from harness import Json
from wide.fleet import Fleet

USUAL_JOBS = 10_000
GROUPS = [f"team-{number}" for number in range(20)]
ZONES = ("UTC", "Asia/Shanghai", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "+05:45")
ROUTES = ("round_robin", "first", "last", "random", "consistent_hash", "least_frequent", "least_recent",
          "failover", "busyover", "broadcast")
QUARTZ_CRONS = ("{s} {m} {h} * * ?", "{s} {m} * * * ?", "{s} {m} 9-17 ? * MON-FRI", "{s} {m} {h} L * ?",
                "{s} {m} {h} ? * 6#3", "{s} {m} {h} 15W * ?", "{s} {m}/20 {h} * * ?")
WORDS = ("orders", "refund", "对账", "sync", "report", "库存", "nightly", "cache", "export", "invoice")


def quartz_cron(dice: random.Random) -> str:
    return dice.choice(QUARTZ_CRONS).format(s=dice.randrange(60), m=dice.randrange(60), h=dice.randrange(24))


def parameter(dice: random.Random) -> str:
    """Most are short, and one in a hundred is 500 to 4,000 bytes."""
    return "x=1&" * (dice.randrange(125, 1000) if dice.random() < 0.01 else dice.randrange(16))


def job_name(number: int) -> str:
    """`big_store.write_history` gives a job of this name one run a day."""
    return f"daily-{number}"


def schedule(dice: random.Random) -> Json:
    return dice.choice((
        {"cron": quartz_cron(dice)}, {"cron": quartz_cron(dice)}, {"cron": quartz_cron(dice), "calendar": "office"},
        {"cron": f"{dice.randrange(60)} {dice.randrange(24)} * * *"}, {"cron": "0 0 * * *", "spread": "6h"},
        {"every": f"{dice.randrange(10, 600)}m"}, {"delay": f"{dice.randrange(1, 12)}h"},
    )) | {"zone": dice.choice(ZONES)}


def mixed_job(dice: random.Random, number: int) -> Json:
    """In each fifty, the second to the fourth are a diamond below the first."""
    parents = {1: [1], 2: [2], 3: [1, 2]}.get(number % 50)
    job: Json = {"name": job_name(number), "description": " ".join(dice.sample(WORDS, 3)),
                 "owner": f"owner-{dice.randrange(200)}", "group": dice.choice(GROUPS), "route": dice.choice(ROUTES),
                 "param": parameter(dice)}
    job |= {"after": [job_name(number - back) for back in parents]} if parents else schedule(dice)
    job |= {"shell": f"/opt/jobs/run {number}"} if dice.random() < 0.2 else {"handler": f"handler{number % 997}"}
    return job | dice.choice(({}, {}, {}, {"timeout": "5m"}, {"retry": {"count": 3, "backoff": 2}},
                              {"overlap": "skip", "breaker": True}, {"misfire": "fire_once", "deadline": "2d"}))


def mixed_document(count: int, fleet: Fleet) -> Json:
    dice = random.Random(count)
    office = {"name": "office", "weekdays": ["mon", "tue", "wed", "thu", "fri"],
              "exclude": [f"{year}-10-0{day}" for year in range(2025, 2040) for day in range(1, 8)]}
    return {"groups": [fleet.group(name) for name in GROUPS], "calendars": [office],
            "jobs": [mixed_job(dice, number) for number in range(count)]}
