"""Backing up a device, and restoring it."""

from pydantic import BaseModel

from kartentisch.device import backup
from kartentisch.device.progress import Progress
from kartentisch.device.router import Request, Routes

routes = Routes()


class _Browser(BaseModel):
    browser: dict[str, object]
    progress: Progress | None = None


@routes.on("POST", "backup")
async def back_up(request: Request) -> bytes:
    sent = request.body(_Browser)
    return backup.dumps(backup.Backup(await request.store.everything(), sent.browser, sent.progress))


@routes.on("POST", "backup/restore")
async def restore(request: Request) -> backup.Restored:
    return await backup.restore(request.rooms, request.store, backup.loads(request.content))
