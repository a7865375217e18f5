"""What JupyterLab gets when it opens a notebook."""

import json
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from blockplay.base.language import speaking
from blockplay.base.language_folders import language_of
from blockplay.base.places import Workspace
from blockplay.base.translated_copies import english_of, translated_text


class TranslatingFiles(AsyncLargeFileManager):
    """A copy opens in its folder's language.

    So a change of language rewrites no file, and no tab has to ask a child which version to keep.
    """

    async def get(self, path: str, *arguments: Any, **options: Any) -> Any:
        model = await super().get(path, *arguments, **options)  # type: ignore[no-untyped-call]
        copy, workspace = Path(self.root_dir, path.strip("/")), Workspace.find()
        if model["type"] == "notebook" and model["content"] and copy.parent == workspace.folder:
            with speaking(language_of(workspace)):
                translation = json.loads(translated_text(json.dumps(model["content"]), english_of(copy)))
            # In place, since whatever exports the notebook needs Jupyter's own kind of table.
            for cell, new in zip(model["content"]["cells"], translation["cells"], strict=True):
                cell.update(source="".join(new["source"]), metadata=new["metadata"])
        return model
