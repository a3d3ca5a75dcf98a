from datetime import date

from fastapi import Request, Response

from server.learning import archiving
from server.learning.progress import progress
from server.models.archive import Archive
from server.models.progress import Imported, Progress
from server.routes.callers import Exporter, Importer, Reader
from server.routes.router import api_router, download, json_of

router = api_router("Progress")

# The file is read as it is, whatever type a browser gives it and however an editor saved it.
_FILE = {"requestBody": {"required": True, "content": json_of("Archive")}}


@router.get("/progress")
async def get_progress(learner: Reader) -> Progress:
    return await progress(learner)


@router.get("/export", response_model=Archive)
async def export_work(learner: Exporter) -> Response:
    """All of your progress, drafts and submissions, as one file."""
    name = f"scratchwork-{date.today()}.json"
    return download(await archiving.export(learner), "application/json", name)


@router.post("/import", openapi_extra=_FILE)
async def import_work(request: Request, learner: Importer) -> Imported:
    """Merge an export into your work, with nothing lost or doubled."""
    return await archiving.import_(learner, await request.body())
