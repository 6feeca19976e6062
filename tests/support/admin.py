"""What the tests of `/admin` and `/privacy` do again and again."""


async def confirm(club, command, member=None, **options):
    """Type a command that asks first, and say yes."""
    member = member or club.admin
    return await club.press(member, await club.say(member, command, **options), "Yes,")


async def board(club, **options):
    return (await club.say(club.admin, "leaderboard", **options)).text


async def log_lines(club):
    """The latest first, without their times."""
    _title, *lines = (await club.say(club.admin, "admin log")).text.splitlines()
    return [line.partition("> ")[2] for line in lines if line.startswith("<t:")]
