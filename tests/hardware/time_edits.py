"""Has a GPU time the edits that Try calls better, for the kernels of tests/data/timing/edits.

    time_edits.py pack HEDDLE FOLDER     tries every edit, and packs a job for each that is called better
    (on the GPU)  for job in FOLDER/*.job; do heddle-runner $job > ${job%.job}.json; done
    time_edits.py report FOLDER          prints h100_edits.csv
"""

import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data" / "timing" / "edits"


def pack(heddle: str, folder: Path, source: Path, experiment: str) -> None:
    kernel = re.findall(r'kernel = "(\w+)"', experiment)[0]
    before = folder / kernel
    before.mkdir(parents=True)
    shutil.copy(source, before)
    (before / "launch.toml").write_text(experiment)
    advice = subprocess.run([heddle, "advise", "launch.toml", "--kernel", kernel, "--try", "--json"], cwd=before, capture_output=True, check=True)
    (before / "advice.json").write_bytes(advice.stdout)
    better = [each for each in json.loads(advice.stdout)["suggestions"] if each["trial"] and each["trial"]["verdict"] == "better"]
    for number, (patch, suggestion) in enumerate({each["trial"]["patch"]: each for each in better}.items()):
        after = shutil.copytree(before, folder / f"{kernel}-{number}")
        subprocess.run(["patch", "-p1", "--quiet"], cwd=after, input=patch, text=True, check=True)
        if fewer := re.search(r"1/(\d+) as many blocks", patch):
            (after / "launch.toml").write_text(re.sub(r'grid = \["(\d+)', rf'grid = ["\1 / {fewer[1]}', experiment))
        (after / "suggestion.json").write_text(json.dumps(suggestion))
        subprocess.run([heddle, "run", after / "launch.toml", "--against", before / "launch.toml", "--device", "cuda",
                        "--no-profile", "--pack", after.with_suffix(".job")], check=True)


def report(folder: Path) -> None:
    print("kernel,edit,predicted_percent_saved,measured_percent_saved,outputs_agree")
    for result in sorted(folder.glob("*.json")):
        suggestion = json.loads((folder / result.stem / "suggestion.json").read_text())
        against = json.loads(result.read_text())["against"]
        print(f"{result.stem.split('-')[0]},{suggestion['kind']},{100 * suggestion['predicted_gain']:.1f},"
              f"{against['speed']['improvement_percent']:.1f},{against['agree']}")


if __name__ == "__main__":
    if sys.argv[1] == "report":
        report(Path(sys.argv[2]))
    else:
        cases = []
        for file in sorted(DATA.glob("*.toml")):
            head, *launches = file.read_text().split("[[launch]]")
            cases += [(file.with_suffix(".cu"), f"{head}[[launch]]{launch}") for launch in launches]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda case: pack(str(Path(sys.argv[2]).resolve()), Path(sys.argv[3]), *case), cases))
