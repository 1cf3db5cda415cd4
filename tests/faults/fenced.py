"""`python -m tests.faults.fenced PORT ARGUMENTS...` is `weathergage`, able to reach one loopback port alone.

The fence stands before anything else is imported, so no fault in the bot can take a test to the real Discord.
"""

import os
import runpy
import sys

BREACH = 99  # the exit code after an attempt on any other address
HOST = "127.0.0.1"

_LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
_SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def fence(port):
    def watch(event, arguments):
        looks_elsewhere = event in _LOOKUPS and arguments[0] != HOST
        sends_elsewhere = event in _SENDS and arguments[1] not in (None, (HOST, port))
        if looks_elsewhere or sends_elsewhere:
            print(f"Fenced off: {event} {arguments}", flush=True)
            os._exit(BREACH)  # an exception would only be retried

    sys.addaudithook(watch)


if __name__ == "__main__":
    fence(int(sys.argv.pop(1)))
    runpy.run_module("bot", run_name="__main__")
