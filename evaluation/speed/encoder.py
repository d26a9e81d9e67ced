"""ONNX Runtime on the int8 export of all-MiniLM-L6-v2, with the token ids that Glovebox's encoder was given."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from timing import median_ms, serve

PASSES = 200
# The export has one scale for all of a layer's activations, and so strays further from the original than Glovebox.
MIN_COSINE = 0.9


def measure(task: dict[str, Any]) -> dict[str, Any]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = task["threads"]
    model = Path(task["folder"], "onnx", "model_quantized.onnx")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    ids = np.array([task["ids"]], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}

    mean = session.run(None, inputs)[0][0].mean(axis=0)
    cosine = float(mean @ np.array(task["vector"]) / np.linalg.norm(mean))
    if cosine < MIN_COSINE:
        sys.exit(f"the two runtimes do not compute the same: their vectors have a cosine of {cosine:.3f}")
    return {"ms": median_ms(lambda _: session.run(None, inputs), range(PASSES)), "cosine": cosine}


if __name__ == "__main__":
    serve(measure)
