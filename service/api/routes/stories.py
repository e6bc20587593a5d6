"""A session told as a whole: its fortunes and its story."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from domain import history
from service.api.file_names import named
from service.api.replies import Reply, reply, text_reply
from service.api.routes.reading import AtQuery
from service.api.routing import Call, Routes
from service.sessions.reading import crunch
from service.story import page
from service.story.markdown import to_markdown
from service.story.telling import Story, tell

routes = Routes("Time travel")


class Fortune(Struct):
    seq: int
    value: int


class Fortunes(Struct):
    """How the hero fares, by the measure in `label`: at event 1, and wherever it changes."""

    label: str
    items: list[Fortune]


class StoryQuery(AtQuery):
    format: Literal["markdown", "html", "json"] = "markdown"
    mechanics: Annotated[bool, Meta(description="Tell the rolls and sheet changes too.")] = False


@routes.add("session", "GET", "/fortunes", answers=Fortunes)
async def get_fortunes(call: Call) -> Reply:
    """Chart the hero's fortunes over the whole log."""
    game, log = call.game, await call.services.reader.log(call.row)

    def chart() -> list[Fortune]:
        points: list[Fortune] = []
        for position in history.walk(game, log):
            value = game.fortune(position.state)
            if not points or value != points[-1].value:
                points.append(Fortune(position.seq, value))
        return points

    return reply(Fortunes(game.fortune_label, await crunch(len(log), chart)))


@routes.add(
    "session",
    "GET",
    "/story",
    query=StoryQuery,
    answers={"text/markdown": str, "text/html": str, "application/json": Story},
)
async def get_story(call: Call[None, StoryQuery]) -> Reply:
    """Read the story so far, closed by the sheet and the game's credit."""
    query, row = call.query, call.row
    log = await call.services.reader.log(row, 0, query.at)

    def render() -> Reply:
        story = tell(call.game, row, log, query.mechanics)
        if query.format == "json":
            return reply(story, 200, named(row.title, "story.json"))
        if query.format == "html":
            headers = named(row.title, "html") | {"content-security-policy": page.POLICY}
            return text_reply(page.to_html(story), "text/html", headers)
        return text_reply(to_markdown(story), "text/markdown", named(row.title, "md"))

    return await crunch(len(log), render)
