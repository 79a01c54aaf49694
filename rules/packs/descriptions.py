"""What a model says about its fields.

Pydantic can collect attribute docstrings itself, but then reads every model's source at start-up.
"""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise

from pydantic import BaseModel


@cache
def descriptions(model: type[BaseModel]) -> dict[str, str]:
    about: dict[str, str] = {}
    for ancestor in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        about |= _docstrings(ancestor)
    return about | {
        name: field.description for name, field in model.model_fields.items() if field.description
    }


@cache
def _docstrings(cls: type) -> dict[str, str]:
    try:
        [definition] = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    except OSError:  # `Table[Row]` has no source, but `Table` is among its ancestors
        return {}
    docstrings = {}
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                docstrings[name] = " ".join(text.split())
    return docstrings
