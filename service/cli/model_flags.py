"""The flags that set a language model up. Its key is only ever the variable TALEFORK_MODEL_KEY."""

from typing import Annotated

from service.cli.options import option

ModelUrlOption = Annotated[
    str | None, option("model-url", "An OpenAI-compatible chat server, for the policy `model`.")
]
ModelOption = Annotated[str | None, option("model", "The name of a model on that server.")]
ModelTokensOption = Annotated[
    int | None, option("model-max-tokens", "Tokens that one run may use.", min=1)
]
ModelTimeoutOption = Annotated[
    float, option("model-timeout", "Seconds to wait for one answer.", min=0.01)
]
