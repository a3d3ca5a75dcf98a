from typing import Annotated

import msgspec
from fastapi import Depends, Response

from server.accounts.visitor import Visitor
from server.learning import submitting
from server.models.classes import (
    Assignment,
    AssignmentRequest,
    ChallengeMistakes,
    Class,
    ClassRequest,
    Grid,
    Invitation,
    JoinRequest,
    PasswordReset,
)
from server.models.work import StoredSubmission, SubmissionPage
from server.routes.callers import AnyVisitor, Id, OptionalId, PageSize, SignedIn, visitor_of
from server.routes.router import api_router, download
from server.teaching import grid, joining, managing, mistakes, spreadsheet

router = api_router("Classes")


async def _taught(class_id: Id, teacher: SignedIn) -> managing.Taught:
    return await managing.taught(teacher, class_id)


Taught = Annotated[managing.Taught, Depends(_taught)]


@router.get("/invitations/{code}")
async def get_invitation(code: str, visitor: Annotated[Visitor, Depends(visitor_of)]) -> Invitation:
    """Which class a code joins, and what its teacher would see."""
    return await joining.invitation(visitor, code)


@router.post("/memberships")
async def join_class(body: JoinRequest, learner: SignedIn, visitor: AnyVisitor) -> Class:
    return await joining.join(learner, await joining.class_with_code(visitor, body.code))


@router.delete("/memberships/{class_id}", status_code=204)
async def leave_class(class_id: Id, learner: SignedIn) -> None:
    await joining.leave(learner, class_id)


@router.get("/classes")
async def list_classes(learner: SignedIn) -> list[Class]:
    """Those that you teach or belong to."""
    return await joining.mine(learner)


@router.post("/classes")
async def create_class(body: ClassRequest, teacher: SignedIn) -> Class:
    return await managing.create(teacher, body.name)


@router.get("/classes/{class_id}")
async def get_class(class_id: Id, learner: SignedIn) -> Class:
    return await joining.one(learner, class_id)


@router.put("/classes/{class_id}")
async def rename_class(body: ClassRequest, class_: Taught) -> Class:
    return await managing.rename(class_, body.name)


@router.delete("/classes/{class_id}", status_code=204)
async def delete_class(class_: Taught) -> None:
    """Its members keep their accounts and their work."""
    await managing.delete(class_)


@router.post("/classes/{class_id}/code")
async def replace_code(class_: Taught) -> Class:
    """The old join code stops working."""
    return await managing.replace_code(class_)


@router.post("/classes/{class_id}/assignments")
async def create_assignment(body: AssignmentRequest, class_: Taught) -> Assignment:
    return await managing.assign(class_, body)


@router.put("/classes/{class_id}/assignments/{assignment_id}")
async def replace_assignment(
    assignment_id: Id, body: AssignmentRequest, class_: Taught
) -> Assignment:
    return await managing.assign(class_, body, assignment_id)


@router.delete("/classes/{class_id}/assignments/{assignment_id}", status_code=204)
async def delete_assignment(assignment_id: Id, class_: Taught) -> None:
    await managing.unassign(class_, assignment_id)


@router.get("/classes/{class_id}/grid", response_model=Grid)
async def get_grid(class_: Taught, assignment: OptionalId = None) -> Response:
    """Every member on every challenge, or on those of one assignment, with lateness."""
    found = await grid.of(class_, assignment)
    # msgspec writes a large grid several times as fast as pydantic.
    return Response(msgspec.json.encode(found, enc_hook=vars), media_type="application/json")


@router.get(
    "/classes/{class_id}/grid.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def get_grid_as_csv(class_: Taught, assignment: OptionalId = None) -> Response:
    """The grid, for a spreadsheet."""
    name = f"class-{class_.id}" + (f"-assignment-{assignment}" if assignment else "")
    return download(await spreadsheet.of(class_, assignment), "text/csv", f"{name}.csv")


@router.get("/classes/{class_id}/mistakes")
async def list_mistakes(class_: Taught) -> list[ChallengeMistakes]:
    """The commonest diagnosed mistakes on each challenge."""
    return await mistakes.of(class_)


@router.delete("/classes/{class_id}/members/{member_id}", status_code=204)
async def remove_member(member_id: Id, class_: Taught) -> None:
    await managing.remove_member(class_, member_id)


@router.post("/classes/{class_id}/members/{member_id}/password")
async def reset_member_password(member_id: Id, class_: Taught) -> PasswordReset:
    """Give a member a new password, and end their sessions."""
    return await managing.reset_password(class_, member_id)


@router.get("/classes/{class_id}/members/{member_id}/challenges/{slug}/submissions")
async def list_member_submissions(
    member_id: Id, slug: str, class_: Taught, before: OptionalId = None, limit: PageSize = 20
) -> SubmissionPage:
    member = await managing.member(class_, member_id)
    return await submitting.history(member, member.course.find(slug), before, limit)


@router.get("/classes/{class_id}/members/{member_id}/challenges/{slug}/submissions/{submission_id}")
async def get_member_submission(
    member_id: Id, slug: str, submission_id: Id, class_: Taught
) -> StoredSubmission:
    member = await managing.member(class_, member_id)
    return await submitting.submission(member, member.course.find(slug), submission_id)
