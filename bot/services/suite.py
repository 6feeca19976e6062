"""All the use cases, wired to one database, one clock and one source of chance."""

from random import Random

from bot.services.admin import Admin
from bot.services.boards import Boards
from bot.services.coach import Coach
from bot.services.computer import Computer
from bot.services.daily import Daily
from bot.services.dealer import Dealer
from bot.services.duels import Duels
from bot.services.history import History
from bot.services.housekeeping import Housekeeping
from bot.services.keeper import Clock, Keeper
from bot.services.matches import Matches
from bot.services.privacy import Privacy
from bot.services.visits import Visits
from storage.database import Database


class Services:
    def __init__(self, database: Database, now: Clock, chance: Random) -> None:
        self.database = database
        self.keeper = keeper = Keeper(database, now)
        self.dealer = dealer = Dealer(now, chance)
        self.computer = computer = Computer(chance)
        self.visits = Visits(database)
        self.matches = Matches(database, keeper, dealer, computer, now)
        self.duels = Duels(database, keeper, dealer, now)
        self.daily = Daily(database, keeper, dealer, now)
        self.history = History(database, keeper, now)
        self.coach = Coach(computer, now)
        self.boards = Boards(database, now)
        self.admin = Admin(database, keeper, now)
        self.privacy = Privacy(database, keeper, now)
        self.housekeeping = Housekeeping(database, keeper, now)

    async def close(self) -> None:
        self.computer.close()
        await self.database.close()
