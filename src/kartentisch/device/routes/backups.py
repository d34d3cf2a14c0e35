"""Backing up a device, and restoring it."""

from pydantic import BaseModel

from kartentisch.device import backup
from kartentisch.device.router import Request, Routes

routes = Routes()


class _Browser(BaseModel):
    browser: dict[str, object]


@routes.on("POST", "backup")
async def back_up(request: Request) -> bytes:
    return backup.dumps(backup.Backup(await request.store.everything(), request.body(_Browser).browser))


@routes.on("POST", "backup/restore")
async def restore(request: Request) -> backup.Restored:
    return await backup.restore(request.rooms, request.store, backup.loads(request.content))
