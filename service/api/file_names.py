"""The name under which an answer is saved."""

import re
import unicodedata
from urllib.parse import quote


def named(title: str, ending: str, disposition: str = "inline") -> dict[str, str]:
    """A file name of the title's letters and digits alone, which is safe on any system."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title)))[:60] or "story"
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem, re.IGNORECASE):
        stem += "-story"
    plain = unicodedata.normalize("NFKD", stem)
    plain = re.sub(r"[^A-Za-z0-9-]", "", plain).strip("-") or "story"
    names = f"filename=\"{plain}.{ending}\"; filename*=UTF-8''{quote(stem)}.{ending}"
    return {"content-disposition": f"{disposition}; {names}"}
