"""Where one learner stands on one challenge, and how each thing they do moves it."""

from typing import NamedTuple

from server.models.course import Status


class Standing(NamedTuple):
    """`storage/schema.sql` says what each field means."""

    active_at: int = 0
    solved_at: int | None = None
    accepted_at: int | None = None
    attempts: int = 0
    failures: int = 0
    hints_used: int = 0
    hints_open: int = 0
    revealed: bool = False
    solution_open: bool = False
    practising: bool = False
    mastered: bool = False

    @property
    def solved(self) -> bool:
        return self.solved_at is not None

    @property
    def finished(self) -> bool:
        return self.solved and not self.practising

    @property
    def imported(self) -> bool:
        return self.solved_at != self.accepted_at

    @property
    def status(self) -> Status:
        return "solved" if self.solved else "started" if self.active_at else "new"

    def with_submission(self, at: int, *, accepted: bool, imported: bool) -> "Standing":
        """Count a submission, which may be older than those counted already."""
        if not accepted:
            early = self.solved_at is None or at < self.solved_at
            return self._replace(attempts=self.attempts + 1, failures=self.failures + early)
        return self._replace(
            attempts=self.attempts + 1,
            solved_at=min(at, self.solved_at or at),
            accepted_at=self.accepted_at if imported else min(at, self.accepted_at or at),
        )

    def with_hints(self, count: int) -> "Standing":
        return self._replace(
            hints_open=max(count, self.hints_open),
            hints_used=self.hints_used if self.solved else max(count, self.hints_used),
        )

    def with_solution(self) -> "Standing":
        if self.finished:
            return self
        return self._replace(solution_open=True, revealed=self.revealed or not self.solved)

    def with_practice_begun(self) -> "Standing":
        return self._replace(hints_open=0, solution_open=False, practising=self.solved)

    def with_practice_done(self) -> "Standing":
        unaided = not self.hints_open and not self.solution_open
        return self._replace(practising=False, mastered=self.mastered or unaided)
