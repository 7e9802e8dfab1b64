"""What the adapters share: imports without telemetry, options, loading, conversions and detours."""

import argparse
import contextlib
import gc
import hashlib
import importlib.metadata
import importlib.util
import json
import logging
import os
import re
import shlex
import sys
import tempfile
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol

from wire import AlreadyShown, Record, Request, serve, with_positions, write_dump

Chunks = list[list[int]]
PRECISIONS = ("fp32", "fp16", "bf16")
NO_TELEMETRY = [
    *("DO_NOT_TRACK", "DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY", "ORT_DISABLE_TELEMETRY"),
    *("ORTGENAI_DISABLE_TELEMETRY", "OPENVINO_TELEMETRY_OPTOUT", "NNCF_CI"),
]
QUIET = {
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "TQDM_DISABLE": "1",
    "TRANSFORMERS_VERBOSITY": "error",
    "TOKENIZERS_PARALLELISM": "false",
}
LONGEST_REFUSAL = 200
# The capabilities of an engine that has a `Cached`.
DETOURS = ("rewind", "fork")


@contextlib.contextmanager
def importing(engine: str, packages: str) -> Iterator[None]:
    """Goes around an engine's imports. `packages` is what pip would have to install."""
    os.environ.update(dict.fromkeys(NO_TELEMETRY, "1"))
    for name, value in QUIET.items():
        os.environ.setdefault(name, value)
    # Its older versions have no variable to opt out by. Without it, OpenVINO uses a stub.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    logging.disable(logging.INFO)
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except ImportError as error:
        install = shlex.join([sys.executable, "-m", "pip", "install", *packages.split()])
        problem = f"{engine} is not installed in {sys.executable}"
        if not isinstance(error, ModuleNotFoundError):
            problem = f"{engine} cannot be imported in {sys.executable} ({_brief(error)})"
        elif (missing := (error.name or "").partition(".")[0]) and missing not in engine:
            problem = f"{engine} needs {missing}, which is not installed in {sys.executable}"
        print(f"{problem}. Install it with: {install}", file=sys.stderr)
        sys.exit(2)


def options(
    about: str | None,
    *,
    devices: Sequence[str] | None = None,
    device: str | None = "cpu",
    precision: str | None = "fp32",
    quantisations: Sequence[str] = (),
    caches: Sequence[str] = (),
) -> argparse.ArgumentParser:
    """The options of every adapter. With no `devices`, any name is passed on to the engine."""
    parser = argparse.ArgumentParser(
        description=about, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--precision", choices=PRECISIONS, default=precision)
    parser.add_argument("--device", choices=devices, default=device)

    def lacking(_: str) -> str:
        raise argparse.ArgumentTypeError("this engine's adapter has no such option")

    for flags, choices, what in [
        (["--quantisation", "--quantization"], quantisations, "have the engine quantise"),
        (["--cache"], caches, "the type of the KV cache"),
    ]:
        if choices:
            parser.add_argument(*flags, choices=choices, help=what)
        else:
            parser.add_argument(*flags, type=lacking, help=argparse.SUPPRESS)
    return parser


def read_config(model: str) -> dict[str, Any]:
    return dict(json.loads(Path(model, "config.json").read_text(encoding="utf-8")))


def _brief(error: BaseException) -> str:
    """On one line, and the same wherever the model lies."""
    text = " ".join(re.sub(r"(?<![\w.)\]])(/|[A-Z]:\\)[^\s'\"]+", "...", str(error)).split())
    return text if len(text) <= LONGEST_REFUSAL else text[: LONGEST_REFUSAL - 3] + "..."


@contextlib.contextmanager
def declining() -> Iterator[None]:
    """Turns an engine's deliberate refusal into a NotImplementedError. A crash stays a crash."""
    try:
        yield
    except Exception as error:
        # A ValueError from unpacking or reshaping comes from a line with no `raise`.
        line = traceback.extract_tb(error.__traceback__)[-1].line or "raise"
        is_deliberate = isinstance(error, ValueError) and line.startswith("raise")
        is_invalid_config = type(error).__name__.startswith("StrictDataclass")
        if is_deliberate or is_invalid_config or isinstance(error, NotImplementedError):
            raise NotImplementedError(_brief(error)) from error
        raise


class LastModel:
    """Keeps the last model loaded, or else the reason why it did not load."""

    def __init__(self, load: Callable[[str, Path], Any]) -> None:
        self._load = load
        self._path: str | None = None
        self._model: Any = None
        self._failure: tuple[type[Exception], str] | None = None
        self._scratch = contextlib.ExitStack()

    def __call__(self, path: str, workspace: str | None = None) -> Any:
        if path != self._path:
            self._path, self._model, self._failure = path, None, None
            self._scratch.close()
            try:
                folder = workspace or self._scratch.enter_context(tempfile.TemporaryDirectory())
                with declining():
                    self._model = self._load(path, Path(folder))
            except NotImplementedError as error:
                self._failure = NotImplementedError, str(error)
            except SystemExit:
                self._failure = NotImplementedError, "it exits as it loads this model"
            except Exception as error:
                self._failure = AlreadyShown, repr(error)
                raise
        if self._failure:
            raise self._failure[0](self._failure[1])
        return self._model

    def of(self, request: Request) -> Any:
        return self(request["model"], request.get("workspace"))


def _stamps(package: str) -> Iterator[object]:
    """Changes whenever a file of the package does, as in a checkout that someone is editing."""
    spec = importlib.util.find_spec(package)
    if spec is None:
        return
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        yield importlib.metadata.version(package)
    roots = list(spec.submodule_search_locations or [])
    files = [] if roots else [str(spec.origin)]
    for root in roots:
        for folder, subfolders, names in os.walk(root):
            subfolders[:] = [name for name in subfolders if name != "__pycache__"]
            files += [os.path.join(folder, name) for name in names]
    for file in sorted(files):
        with contextlib.suppress(FileNotFoundError):
            status = os.stat(file)
            yield file, status.st_size, status.st_mtime_ns


class Conversions:
    """Runs `convert(model, out)` once for each model, setting and state of the converter.

    `packages` are the modules that take part in a conversion. `out` is an empty folder.
    """

    def __init__(
        self,
        engine: str,
        settings: object,
        packages: Iterable[str],
        convert: Callable[[str, Path], None],
    ) -> None:
        self._engine, self._convert = engine, convert
        # Taken now, so that it describes the code that this process has imported.
        stamps = [list(_stamps(package)) for package in packages]
        digest = hashlib.sha256(repr((settings, stamps)).encode())
        # The program may patch the converter. Its files are unpacked anew, so they go by content.
        for file in (*sorted(Path(__file__).parent.glob("*.py")), Path(sys.argv[0])):
            digest.update(file.read_bytes() if file.is_file() else b"")
        self._name = f"{engine}-{digest.hexdigest()[:16]}"

    def __call__(self, model: str, workspace: Path) -> Path:
        done = workspace / self._name
        if not done.is_dir():
            print(f"converting {model} for {self._engine}", file=sys.stderr, flush=True)
            with tempfile.TemporaryDirectory(prefix="partial-", dir=workspace) as partial:
                out = self._attempt(model, Path(partial))
                try:
                    out.rename(done)
                except OSError:
                    # Unless another job was first.
                    if not done.is_dir():
                        raise
        if (done / "refused").exists():
            raise NotImplementedError((done / "refused").read_text(encoding="utf-8"))
        return done

    def _attempt(self, model: str, partial: Path) -> Path:
        out, refusal = partial / "model", partial / "refusal"
        out.mkdir()
        try:
            with declining(), open(os.devnull, "w") as chatter, contextlib.redirect_stdout(chatter):
                self._convert(model, out)
        except NotImplementedError as error:
            refusal.mkdir()
            (refusal / "refused").write_text(str(error), encoding="utf-8")
            return refusal
        return out


def describe(name: str, precision: str, *capabilities: str) -> Request:
    """The reply to `hello`."""
    offered = ["forward", "all-models", *capabilities]
    return {"name": name, "precision": precision, "kv_cache": True, "capabilities": offered}


class Cached(Protocol):
    """One sequence in an engine's cache. What the engine cannot do raises NotImplementedError."""

    def feed(self, tokens: list[int]) -> Any:
        """Returns the last token's logits."""

    def rewind(self, count: int) -> None:
        """Takes the last `count` tokens back out."""

    def fork(self) -> "Cached":
        """A copy, which goes on apart."""


def follow(sequence: Cached, request: Request) -> Iterator[Record]:
    """Feeds an empty sequence the request's chunks, by way of its detours, and gives the logits."""
    detours = {detour["chunk"]: detour for detour in request.get("detours", [])}
    for index, (first, chunk) in enumerate(with_positions(request["chunks"])):
        kept = 0
        if detour := detours.get(index):
            kept, tokens = detour.get("kept", 0), detour["tokens"]
            if detour["kind"] == "rewind":
                sequence.feed(chunk[:kept] + tokens)
                sequence.rewind(len(tokens))
            elif detour["kind"] == "fork":
                original, sequence = sequence, sequence.fork()
                original.feed(tokens)
            else:
                raise NotImplementedError(f"a detour of the kind {detour['kind']}")
        yield f"p{first + len(chunk) - 1}.logits", sequence.feed(chunk[kept:])


def serve_sequences(
    hello: Request, load: Callable[[str, Path], Any], start: Callable[[Any], Cached]
) -> None:
    """Answers `forward`, with detours. `start` gives an empty sequence of a model."""
    _serve_forward(hello, load, lambda model, request: follow(start(model), request))


def serve_logits(
    hello: Request,
    load: Callable[[str, Path], Any],
    feed: Callable[[Any, Chunks], Iterable[Any]],
) -> None:
    """Answers `forward`. `feed` starts with an empty cache, and gives each chunk's last logits."""

    def records(model: Any, request: Request) -> Iterable[Record]:
        chunks = request["chunks"]
        names = (f"p{first + len(chunk) - 1}.logits" for first, chunk in with_positions(chunks))
        return zip(names, feed(model, chunks), strict=True)

    _serve_forward(hello, load, records)


def _serve_forward(
    hello: Request,
    load: Callable[[str, Path], Any],
    records: Callable[[Any, Request], Iterable[Record]],
) -> None:
    last = LastModel(load)

    def forward(request: Request) -> None:
        write_dump(request["out"], records(last.of(request), request))

    # Converters collect garbage often, and would walk through every imported module each time.
    gc.freeze()
    serve(hello, {"forward": forward})
    # Otherwise native modules report their frozen objects as leaks.
    gc.unfreeze()
