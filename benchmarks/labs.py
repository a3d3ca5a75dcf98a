"""The labs' routes, with the references and with a learner's code in place of every one."""

from benchmarks.caller import Caller


def call_routes(caller: Caller, quietly: Caller) -> None:
    pass
