"""What the routes share: who is asking, about which table, and how to answer."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator
from pydantic_core import to_json

from knapp.server.refusals import Unidentified
from knapp.server.service import Service, Step
from knapp.tables.codes import tidy_code
from knapp.tables.table import Table
from knapp.tables.view import view_of

Code = Annotated[str, Path(description="In any case."), AfterValidator(tidy_code)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def json_response(content: object, status: int = 200) -> Response:
    """Ready bytes: FastAPI's own checking and encoding would cost more than the move."""
    return Response(to_json(content), status, media_type="application/json")


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def identify(service: Service, key: str) -> str:
    device = await service.device_of(key)
    if device is None:
        raise Unidentified("unknown_key", "this key is unknown; POST /api/devices gives a new one")
    return device


@dataclass(frozen=True)
class Caller:
    service: Service
    device: str

    def view(self, table: Table, status: int = 200) -> Response:
        return json_response(view_of(table, self.device), status)

    async def ask_engine(self, job: str, task: object) -> Any:
        return await self.service.engine.ask(job, task)

    async def change(self, code: str, step: Step) -> Response:
        return self.view(await self.service.change(code, step))


async def _viewer(request: Request, bearer: Bearer) -> str | None:
    return await identify(service_of(request), bearer.credentials) if bearer else None


async def _caller(request: Request, bearer: Bearer) -> Caller:
    if bearer is None:
        raise Unidentified("no_key", "send the header Authorization: Bearer KEY")
    service = service_of(request)
    return Caller(service, await identify(service, bearer.credentials))


Viewer = Annotated[str | None, Depends(_viewer)]
Me = Annotated[Caller, Depends(_caller)]
