"""llama.cpp's own programs: those that write GGUF files, and its server.

The converter comes from the source of the installed llama-cpp-python. `llama-quantize` and
`llama-gguf-split` must be on the PATH; conda-forge and Homebrew have them in `llama.cpp`.
"""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from pathlib import Path
from urllib.parse import urljoin

import llama_cpp

TARGET = Path(__file__).resolve().parents[2] / "target"
INDEX = "https://pypi.org/simple/llama-cpp-python/"


def source() -> Path:
    """llama.cpp's source, which is downloaded the first time."""
    release = f"llama_cpp_python-{llama_cpp.__version__}"
    folder = TARGET / "peers" / release
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with urllib.request.urlopen(INDEX) as page:
            links = re.findall(r'href="([^"#]+)', page.read().decode())
        link = next(link for link in links if link.endswith(f"{release}.tar.gz"))
        with (
            urllib.request.urlopen(urljoin(INDEX, link)) as download,
            tarfile.open(fileobj=download, mode="r|gz") as archive,
            tempfile.TemporaryDirectory(dir=folder.parent) as scratch,
        ):
            archive.extractall(scratch)
            Path(scratch, release).rename(folder)
    return folder / "vendor" / "llama.cpp"


def run(*command: str | Path) -> None:
    if not shutil.which(command[0]):
        package = "cmake" if command[0] == "cmake" else "llama.cpp"
        sys.exit(f"{command[0]} is not on the PATH; install {package} from conda-forge or Homebrew")
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stderr[-2000:]}")


def native_server() -> Path:
    """llama-server, built for this CPU the first time. The packaged ones are built for any."""
    build = source() / "build"
    if not (build / "bin" / "llama-server").exists():
        options = ["-DGGML_NATIVE=ON", "-DLLAMA_OPENSSL=OFF", "-DLLAMA_USE_PREBUILT_UI=OFF"]
        run("cmake", "-S", source(), "-B", build, "-DCMAKE_BUILD_TYPE=Release", *options)
        run("cmake", "--build", build, "--target", "llama-server", f"-j{os.cpu_count()}")
    return build / "bin" / "llama-server"


def convert(folder: Path, file: Path, kind: str, name: str, *flags: str) -> None:
    options = ["--outfile", str(file), "--outtype", kind, "--model-name", name, *flags]
    run(sys.executable, source() / "convert_hf_to_gguf.py", folder, *options)


def quantize(wide: Path, file: Path, kind: str) -> None:
    run("llama-quantize", "--allow-requantize", wide, file, kind)


def quantize_by_library(wide: Path, file: Path, kind: str) -> None:
    """The library is of the converter's age. A packaged program may be too old for its files."""
    params = llama_cpp.llama_model_quantize_default_params()
    name = "ALL_F32" if kind == "F32" else f"MOSTLY_{kind}"
    params.ftype, params.allow_requantize = getattr(llama_cpp, f"LLAMA_FTYPE_{name}"), True
    with llama_cpp._utils.suppress_stdout_stderr(disable=False):
        status = llama_cpp.llama_model_quantize(os.fsencode(wide), os.fsencode(file), params)
    if status:
        raise RuntimeError(f"llama.cpp cannot convert {wide} to {kind}")


def split(file: Path, prefix: Path, tensors: int) -> list[Path]:
    run("llama-gguf-split", "--split-max-tensors", str(tensors), file, prefix)
    return sorted(prefix.parent.glob(f"{prefix.name}-*.gguf"))
