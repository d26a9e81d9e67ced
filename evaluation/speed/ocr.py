"""Times Glovebox's OCR beside rapidocr: the same pages, the same model files and the same number of threads.

The PDF must have text. Its pages are rendered, and its own words are what both engines are scored against.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean

import pypdfium2

DPI = 200
# A page's time in milliseconds, and its text.
Reading = tuple[float, str]


def glovebox(program: str, models: Path, images: list[Path], threads: int) -> list[Reading]:
    files = [models / "PP-OCRv6_det_small.onnx", models / "PP-OCRv6_rec_small.onnx"]
    environment = os.environ | {"RAYON_NUM_THREADS": str(threads)}
    output = subprocess.check_output([program, *files, str(DPI), *images], env=environment, text=True)
    pages = [page.splitlines() for page in re.split(r"^page\t", output, flags=re.MULTILINE)[1:]]
    return [(float(ms), "\n".join(line.partition("\t")[2] for line in lines)) for ms, *lines in pages]


def peer(images: list[Path], threads: int) -> list[Reading]:
    import cv2
    from rapidocr import RapidOCR

    cv2.setNumThreads(threads)
    engine = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": threads, "Global.log_level": "error"})
    readings = []
    for path in images:
        image = cv2.imread(str(path))
        start = time.perf_counter()
        lines = engine(image).txts or ()
        readings.append(((time.perf_counter() - start) * 1000, "\n".join(lines)))
    return readings


def words(text: str) -> Counter[str]:
    """Each Chinese character counts as a word."""
    return Counter(re.findall(r"[A-Za-z0-9]+|[\u3400-\u9fff]", text))


def summary(readings: list[Reading], texts: list[str]) -> dict[str, float]:
    found = sum((words(read) & words(text)).total() for (_, read), text in zip(readings, texts, strict=True))
    total = sum(words(text).total() for text in texts)
    return {"ms_per_page": round(mean(ms for ms, _ in readings)), "words_found": round(found / max(total, 1), 4)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the example `read` of glovebox-ocr")
    parser.add_argument("pdf")
    parser.add_argument("pages", type=int, nargs="+", help="counted from 1")
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()

    # Set before ONNX Runtime is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import rapidocr

    document = pypdfium2.PdfDocument(arguments.pdf)
    pages = [document[number - 1] for number in arguments.pages]
    texts = [page.get_textpage().get_text_range() for page in pages]
    with tempfile.TemporaryDirectory() as folder:
        images = [Path(folder, f"{index}.pgm") for index in range(len(pages))]
        for page, path in zip(pages, images, strict=True):
            page.render(scale=DPI / 72, grayscale=True).to_pil().convert("L").save(path)
        # The first page is read once more beforehand, to warm each engine up.
        images.insert(0, images[0])
        models = Path(rapidocr.__file__).with_name("models")
        ours = summary(glovebox(arguments.program, models, images, arguments.threads)[1:], texts)
        theirs = summary(peer(images, arguments.threads)[1:], texts)
    ratio = round(theirs["ms_per_page"] / ours["ms_per_page"], 2)
    print(json.dumps({"threads": arguments.threads, "glovebox": ours, "rapidocr": theirs, "times_as_fast": ratio}))


if __name__ == "__main__":
    main()
