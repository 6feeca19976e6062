"""What each command and button does: call a service, and return a screen."""

from bot.discord_ui.handlers import admin, boards, duels, guide, history, moderation, play, privacy
from bot.discord_ui.routes import Routes

ROUTES = Routes(*(part.routes for part in (play, duels, boards, history, guide, privacy, admin, moderation)))
