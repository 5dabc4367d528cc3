"""Payloads as a page receives them."""

import json

import msgspec


def sent(payload):
    return json.loads(msgspec.json.encode(payload))


class AsSent:
    """A table, or its archive, whose typed answers come back as plain JSON."""

    def __init__(self, table):
        self.typed = table

    def __getattr__(self, name):
        member = getattr(self.typed if hasattr(self.typed, name) else self.typed.archive, name)
        if not callable(member):
            return member

        def call(*arguments, **named):
            answer = member(*arguments, **named)
            return sent(answer) if isinstance(answer, msgspec.Struct) else answer

        return call
