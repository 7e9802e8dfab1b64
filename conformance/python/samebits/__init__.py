"""Check an inference engine against a bit-exact reference, and learn where and why it differs.

    report = samebits.diagnose(model, ids)  # a live PyTorch model
    report = samebits.check(logits)  # a function from a model's folder and ids to logits
    assert report.ok, report

The arithmetic is that of the CIS-2 spec, to whose authors samebits has no tie.
"""

from ._checking import check, probe, pytest_cases
from ._decoding import Decoded, decode, verify
from ._diagnosing import diagnose
from ._report import Error, Report
from ._scoring import score

__all__ = [
    "Decoded",
    "Error",
    "Report",
    "check",
    "decode",
    "diagnose",
    "probe",
    "pytest_cases",
    "score",
    "verify",
]
