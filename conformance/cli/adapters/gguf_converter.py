"""llama.cpp's own converter, run in this process, with a vocabulary in which token 7 is `<7>`."""

import importlib.util
import logging
import sys
import traceback
from pathlib import Path
from typing import Any
from unittest import mock

import common
import transformers.dynamic_module_utils
from wire import AlreadyShown, Request

USER_DEFINED = 4


def numbered(model: Any) -> list[str]:
    config = common.read_config(str(model.dir_model))
    return [f"<{it}>" for it in range((config.get("text_config") or config)["vocab_size"])]


def set_vocab(model: Any) -> None:
    """Only ids are ever fed, and the converter refuses any tokenizer whose hash it does not know."""
    tokens, writer = numbered(model), model.gguf_writer
    writer.add_tokenizer_model("llama")
    writer.add_token_list(tokens)
    writer.add_token_scores([0.0] * len(tokens))
    writer.add_token_types([USER_DEFINED] * len(tokens))
    writer.add_add_bos_token(False)
    writer.add_add_eos_token(False)
    writer.add_add_space_prefix(False)


class Converter:
    def __init__(self, script: Path) -> None:
        script = script / "convert_hf_to_gguf.py" if script.is_dir() else script
        spec = importlib.util.spec_from_file_location("convert_hf_to_gguf", script)
        if not (script.is_file() and spec and spec.loader):
            sys.exit(f"--converter: {script} is no Python file; give convert_hf_to_gguf.py")
        # It imports the packages that lie beside it.
        sys.path.insert(1, str(script.resolve().parent))
        self._module: Any = importlib.util.module_from_spec(spec)
        with common.importing("gguf", "gguf sentencepiece"):
            spec.loader.exec_module(self._module)
        if not hasattr(self._module, "ModelBase"):
            sys.exit(f"--converter: {script} is not llama.cpp's convert_hf_to_gguf.py")
        # transformers has no layers for drafts either.
        self._module.ModelBase.no_mtp = True
        write = self._module.ModelBase.write

        def write_numbered(model: Any) -> None:
            tokens = numbered(model)
            model.set_vocab = lambda: set_vocab(model)
            # Some cut the embeddings to the tokenizer's size.
            model.get_vocab_base = model._create_vocab_sentencepiece = lambda: (tokens, [], "")
            write(model)

        self._module.ModelBase.write = write_numbered

    def convert(self, request: Request) -> None:
        arguments = ["convert", request["model"], "--outtype", "f32", "--outfile", request["out"]]
        # For some families it would run the model's code without being asked to.
        own_code = mock.patch.object(
            transformers.dynamic_module_utils,
            "get_cached_module_file",
            side_effect=NotImplementedError("it would run the model's own code"),
        )
        try:
            with mock.patch.object(sys, "argv", arguments), own_code, common.declining():
                logging.disable(logging.WARNING)
                self._module.main()
        except SystemExit as error:
            raise NotImplementedError("it does not have this architecture") from error
        except NotImplementedError:
            raise
        except Exception as error:
            # It refuses some settings by an assertion with a message.
            if isinstance(error, AssertionError) and error.args:
                raise NotImplementedError(str(error)) from error
            # Its log is not the decoder's, so the message must say where.
            place = traceback.extract_tb(error.__traceback__)
            own = [it for it in place if "site-packages" not in it.filename] or place
            where = f"{Path(own[-1].filename).name}:{own[-1].lineno}"
            raise AlreadyShown(f"{error!r:.200} at {where}") from error
