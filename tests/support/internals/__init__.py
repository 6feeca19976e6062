"""All that the tests need of simcord's private parts. Nothing outside this package touches them."""

from tests.support.internals.driving import (
    acknowledged,
    as_the_bot,
    dispatch,
    is_archived,
    payloads_with,
    send_command,
    send_press,
    set_thread,
    slow_requests,
    until,
)
from tests.support.internals.installs import ForeignChat, turn_on_user_install
from tests.support.internals.rules import follow_discords_documentation
from tests.support.internals.speed import (
    copy_payloads_quickly,
    forget_callbacks_once_run,
    idle_briefly,
    ignore_a_slow_machine,
    look_when_idle,
    register_commands,
)

__all__ = [
    "ForeignChat",
    "acknowledged",
    "as_the_bot",
    "copy_payloads_quickly",
    "dispatch",
    "follow_discords_documentation",
    "forget_callbacks_once_run",
    "idle_briefly",
    "ignore_a_slow_machine",
    "is_archived",
    "look_when_idle",
    "payloads_with",
    "register_commands",
    "send_command",
    "send_press",
    "set_thread",
    "slow_requests",
    "turn_on_user_install",
    "until",
]
